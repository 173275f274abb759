#include "renderer/formats/ldtk/definitions.h"

#include "renderer/geometry/limits.h"
#include "renderer/scene/tiles/limits.h"

namespace scenery {
namespace {

LdtkTileset read_ldtk_tileset(const JsonNode& node, const std::filesystem::path& project, MapBuilder& builder,
                              PicturePlacer& placer) {
    const auto pixels = [&](std::string_view name) {
        const std::optional<JsonNode> member = node.find(name);
        return member ? static_cast<int>(member->integer(0, max_image_side)) : 0;
    };
    LdtkTileset tileset{.name = quoted_briefly(ldtk_text(node, "identifier")),
                        .built_in = ldtk_text(node, "relPath").empty(),
                        .tile_size = static_cast<int>(node["tileGridSize"].integer(1, max_image_side))};
    if (tileset.built_in) return tileset;
    const MapImage sheet = builder.image(ldtk_path(node["relPath"], project, builder));
    tileset.image = sheet.image;
    tileset.fault = sheet.fault;
    if (tileset.image)
        placer.add_sheet(tileset.image,
                         {glm::ivec2(tileset.tile_size), pixels("padding"), pixels("spacing")});
    return tileset;
}

LdtkLayer read_ldtk_layer(const JsonNode& node, MapBuilder& builder) {
    const std::optional<JsonNode> scaling = node.find("parallaxScaling");
    LdtkLayer layer{.parallax_scaling = !scaling || scaling->boolean(),
                    .tile_pivot = ldtk_pair(node, "tilePivotX", "tilePivotY")};
    if (const auto factor = node.find("parallaxFactorX")) layer.parallax.x = factor->number(-1, 1);
    if (const auto factor = node.find("parallaxFactorY")) layer.parallax.y = factor->number(-1, 1);
    std::int64_t position = 0;
    for (const JsonNode& item : ldtk_list(node, "intGridValues")) {
        builder.count_items(1);
        ++position;
        const std::int64_t value = item.find("value") ? ldtk_uid(item["value"]) : position;
        const Metadata metadata{.name = std::string(ldtk_text(item, "identifier")),
                                .properties = {{"value", static_cast<double>(value)}}};
        layer.values[value] = {item["color"].color(), std::make_shared<Metadata>(metadata)};
    }
    return layer;
}

LdtkEntity read_ldtk_entity(const JsonNode& node) {
    static constexpr std::array<std::string_view, 7> fits{
        "Cover", "FitInside", "Repeat", "Stretch", "FullSizeCropped", "FullSizeUncropped", "NineSlice"};
    LdtkEntity entity{.ellipse = ldtk_text(node, "renderMode") == "Ellipse",
                      .opacity = std::clamp(ldtk_number(node, "tileOpacity", 1), 0.0, 1.0)};
    const std::string_view mode = ldtk_text(node, "tileRenderMode");
    if (mode == "Crop") {  // Before LDtk 0.8.
        entity.fit = EntityFit::cropped;
    } else if (!mode.empty()) {
        entity.fit = static_cast<EntityFit>(node["tileRenderMode"].choice(fits));
    }
    if (const std::vector<JsonNode> sides = ldtk_list(node, "nineSliceBorders"); sides.size() == 4) {
        const auto side = [&](std::size_t index) { return sides[index].number(0, max_image_side); };
        entity.borders = {{side(3), side(0)}, {side(1), side(2)}};
    }
    return entity;
}

}  // namespace

LdtkDefinitions read_ldtk_definitions(const JsonNode& defs, const std::filesystem::path& project,
                                      MapBuilder& builder, PicturePlacer& placer) {
    LdtkDefinitions all;
    for (const JsonNode& node : ldtk_list(defs, "tilesets"))
        all.tilesets[ldtk_uid(node["uid"])] = read_ldtk_tileset(node, project, builder, placer);
    for (const JsonNode& node : ldtk_list(defs, "layers"))
        all.layers[ldtk_uid(node["uid"])] = read_ldtk_layer(node, builder);
    for (const JsonNode& node : ldtk_list(defs, "entities"))
        all.entities[ldtk_uid(node["uid"])] = read_ldtk_entity(node);
    return all;
}

double ldtk_number(const JsonNode& node) {
    return node.number(-max_map_coordinate, max_map_coordinate);
}

double ldtk_number(const JsonNode& object, std::string_view name, double absent) {
    const std::optional<JsonNode> member = object.find(name);
    return member ? ldtk_number(*member) : absent;
}

glm::dvec2 ldtk_pair(const JsonNode& object, std::string_view x, std::string_view y, double absent) {
    return {ldtk_number(object, x, absent), ldtk_number(object, y, absent)};
}

glm::dvec2 ldtk_point(const JsonNode& array) {
    if (array.items().size() != 2) array.fail_expecting("[x, y]");
    JsonNode::Iterator item = array.items().begin();
    const double x = ldtk_number(*item);
    return {x, ldtk_number(*++item)};
}

std::string_view ldtk_text(const JsonNode& object, std::string_view name) {
    const std::optional<JsonNode> member = object.find(name);
    return member ? member->string() : "";
}

std::vector<JsonNode> ldtk_list(const JsonNode& object, std::string_view name) {
    std::vector<JsonNode> items;
    if (const std::optional<JsonNode> member = object.find(name)) {
        for (const JsonNode item : member->items()) items.push_back(item);
    }
    return items;
}

std::int64_t ldtk_uid(const JsonNode& node) {
    return node.integer(INT32_MIN, INT32_MAX);
}

std::filesystem::path ldtk_path(const JsonNode& node, const std::filesystem::path& project,
                                MapBuilder& builder) {
    if (node.string().empty() || node.string().find('\0') != std::string_view::npos)
        node.fail_expecting("the path of a file");
    return builder.locate(project, node.string(), [&](std::string message) {
        return node.diagnostic(Severity::warning, std::move(message));
    });
}

}  // namespace scenery
