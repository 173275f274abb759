#include "renderer/formats/terrain_layer.h"

#include <fmt/core.h>

#include <sstream>

#include "renderer/formats/files.h"
#include "renderer/formats/rasters/geo/sidecars.h"
#include "renderer/formats/rasters/raster.h"
#include "renderer/formats/terrain_cache.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/terrain_source.h"

namespace scenery {
namespace {

TerrainInputs read_terrain_inputs(JsonObject& object, ReadContext& context) {
    TerrainInputs inputs;
    if (const auto baked = object.find("baked")) {
        inputs.baked = context.path(*baked);
        for (const std::string_view key : {"heights", "photo", "metres_per_pixel", "height_scale"}) {
            if (const auto node = object.find(key))
                node->fail(fmt::format(R"("{}" cannot go with "baked", whose file already holds it)", key));
        }
        return inputs;
    }
    if (!object.find("heights")) object.node().fail(R"(missing "heights" or "baked")");
    inputs.heights = context.path(object["heights"]);
    if (const auto photo = object.find("photo")) inputs.photo = context.path(*photo);
    if (const auto metres = object.find("metres_per_pixel"))
        inputs.metres_per_pixel = metres->number(min_metres_per_pixel, max_metres_per_pixel);
    if (const auto scale = object.find("height_scale"))
        inputs.height_scale = scale->number(-max_scale, max_scale);
    return inputs;
}

void read_sun(const JsonNode& node, ReadContext& context, TerrainLayer& layer) {
    JsonObject object(node);
    if (const auto azimuth = object.find("azimuth")) layer.sun.azimuth = azimuth->number(-720, 720);
    if (const auto altitude = object.find("altitude")) layer.sun.altitude = altitude->number(0, 90);
    if (const auto shadows = object.find("shadows")) layer.sun.shadows = shadows->boolean();
    layer.unknown_in_sun = context.unknown_keys(object);
}

enum class TerrainFile : std::uint8_t { none, baked, heights };

TerrainFile classify_terrain_file(const std::filesystem::path& file, const FileSource& files) {
    const RasterFormat format =
        files.is_disk() && files.is_file(file) ? sniff_raster_format(file) : RasterFormat::unknown;
    const RasterFormat named = raster_format_named(file);
    if (format == RasterFormat::terrain || named == RasterFormat::terrain) return TerrainFile::baked;
    const bool is_heights =
        format == RasterFormat::tiff || format == RasterFormat::ascii_grid || named != RasterFormat::unknown;
    return is_heights ? TerrainFile::heights : TerrainFile::none;
}

TerrainRecipe recipe_to_bake(const TerrainInputs& inputs) {
    const auto baker = std::make_shared<const TerrainBaker>(inputs);
    return {
        .shape = baker->shape(),
        .warnings = baker->warnings(),
        .sidecars = sidecars_of(inputs.heights),
        .bake = [baker](const BakeProgress& progress) { return open_cached_bake(*baker, progress); },
        .read_inputs = [baker] { baker->read_inputs(); },
    };
}

std::shared_ptr<TerrainSource> open_packed_terrain(const TerrainInputs& inputs, const FileSource& files) {
    if (inputs.baked.empty()) {
        throw Error(
            display_name(inputs.heights), "",
            "a game's reader cannot give rasters; pack what `scenery terrain bake` makes of them, and "
            R"(name it as "baked")");
    }
    auto file = std::make_unique<TileFile>(std::make_unique<std::istringstream>(files.read(inputs.baked)),
                                           display_name(inputs.baked));
    return std::make_shared<TerrainSource>(std::make_shared<Ground>(std::move(file)));
}

}  // namespace

TerrainLayer read_terrain_layer(JsonObject& object, ReadContext& context) {
    TerrainLayer layer{.inputs = read_terrain_inputs(object, context)};
    if (const auto position = object.find("position")) layer.position = position->point();
    if (const auto scale = object.find("scale")) layer.scale = scale->number(min_scale, max_scale);
    if (const auto shading = object.find("shading"))
        layer.shading = static_cast<Shading>(shading->choice(shading_names));
    if (const auto sun = object.find("sun")) read_sun(*sun, context, layer);
    if (!context.saving()) layer.source = open_terrain_source(layer.inputs, context.assets().files);
    return layer;
}

void write_layer(const TerrainLayer& layer, JsonWriter& out, const WriteContext& context) {
    const TerrainLayer usual;
    const TerrainInputs& inputs = layer.inputs;
    if (!inputs.baked.empty()) {
        out.key("baked").string(context.reference(inputs.baked));
    } else {
        out.key("heights").string(context.reference(inputs.heights));
        if (!inputs.photo.empty()) out.key("photo").string(context.reference(inputs.photo));
        if (inputs.metres_per_pixel) out.key("metres_per_pixel").number(*inputs.metres_per_pixel);
        if (inputs.height_scale) out.key("height_scale").number(*inputs.height_scale);
    }
    if (layer.position != usual.position) out.key("position").point(layer.position);
    if (layer.scale != usual.scale) out.key("scale").number(layer.scale);
    if (layer.shading) out.key("shading").string(shading_names[static_cast<std::size_t>(*layer.shading)]);
    if (layer.sun == usual.sun && layer.unknown_in_sun.empty()) return;
    out.key("sun").begin_object();
    out.key("azimuth").number(layer.sun.azimuth).key("altitude").number(layer.sun.altitude);
    out.key("shadows").boolean(layer.sun.shadows).members(layer.unknown_in_sun).end();
}

std::optional<TerrainLayer> open_as_terrain(const std::filesystem::path& file, ReadContext& context) {
    if (classify_terrain_file(file, context.assets().files) == TerrainFile::none) return std::nullopt;
    TerrainLayer layer = load_terrain_layer(file, context.assets().files);
    if (const std::optional<Diagnostic> failure = layer.source->failure()) throw Error(*failure);
    return layer;
}

TerrainLayer load_terrain_layer(const std::filesystem::path& file, const FileSource& files) {
    TerrainLayer layer{.inputs = {.heights = files.absolute(file)}};
    try {
        if (classify_terrain_file(file, files) == TerrainFile::baked)
            std::swap(layer.inputs.baked, layer.inputs.heights);
        layer.source = open_terrain_source(layer.inputs, files);
    } catch (const Error& error) {
        layer.source = std::make_shared<TerrainSource>(error.diagnostic());
    }
    return layer;
}

std::shared_ptr<TerrainSource> open_terrain_source(const TerrainInputs& inputs, const FileSource& files) {
    try {
        if (!files.is_disk()) return open_packed_terrain(inputs, files);
        if (inputs.baked.empty()) return std::make_shared<TerrainSource>(recipe_to_bake(inputs));
        auto file = std::make_unique<TileFile>(inputs.baked, display_name(inputs.baked));
        return std::make_shared<TerrainSource>(std::make_shared<Ground>(std::move(file)));
    } catch (const Error& error) {
        // Mending a sidecar may be what it takes.
        auto sidecars = inputs.baked.empty() && files.is_disk() ? sidecars_of(inputs.heights)
                                                                : std::vector<std::filesystem::path>{};
        return std::make_shared<TerrainSource>(error.diagnostic(), std::move(sidecars));
    }
}

}  // namespace scenery
