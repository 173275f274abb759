#include "app/export/tiled/tiled_export.h"

#include <fmt/core.h>

#include <glm/common.hpp>

#include "app/export/tiled/objects.h"
#include "app/export/tiled/tiled_writing.h"
#include "renderer/formats/properties.h"
#include "renderer/scene/fit.h"
#include "renderer/scene/tiles/limits.h"

namespace scenery {
namespace {

/// What the map should cover. A backdrop counts only along the axes where it ends, unless it is all there is.
std::optional<Rect> extent_of(const Document& document) {
    std::optional<Rect> extent;
    for (const bool of_backdrops : {false, true}) {
        for (const Layer& layer : document.layers) {
            const auto* backdrop = std::get_if<BackdropLayer>(&layer.content);
            std::optional<Rect> bounds = layer_bounds(document, layer);
            if (!bounds || (backdrop != nullptr) != of_backdrops) continue;
            // Tiled shows no more of a map that was opened by itself than its frame.
            const auto* tiles = std::get_if<TilemapLayer>(&layer.content);
            if (tiles && tiles->map->frame && document.source.imported)
                bounds = map_to_world(*tiles)(*tiles->map->frame);
            for (int axis = 0; axis < 2; ++axis) {
                if (!backdrop || !extent || !backdrop->repeats()[axis]) continue;
                // Its offset counts all the same.
                bounds->min[axis] = bounds->max[axis] = std::min(bounds->min[axis], extent->min[axis]);
            }
            include(extent, *bounds);
        }
    }
    return extent;
}

void set_grid(TiledElement& map, const MapGrid& map_grid) {
    constexpr std::array orientations{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    const TileGrid& grid = map_grid.grid();
    map.set("orientation", std::string(orientations[static_cast<std::size_t>(grid.orientation)]))
        .set("renderorder", fmt::format("{}-{}", grid.direction.x > 0 ? "right" : "left",
                                        grid.direction.y > 0 ? "down" : "up"))
        .set("width", map_grid.size().x)
        .set("height", map_grid.size().y)
        .set("tilewidth", grid.cell_size.x)
        .set("tileheight", grid.cell_size.y)
        .set("infinite", map_grid.is_infinite());
    if (grid.orientation == Orientation::staggered || grid.orientation == Orientation::hexagonal) {
        map.set("staggeraxis", std::string(grid.stagger_x ? "x" : "y"))
            .set("staggerindex", std::string(grid.stagger_even ? "even" : "odd"));
    }
    if (grid.orientation == Orientation::hexagonal) map.set("hexsidelength", grid.hex_side);
    if (grid.orientation == Orientation::oblique) map.set("skewx", grid.skew.x).set("skewy", grid.skew.y);
}

/// A map has one, so the first layer's serves: any other is moved to make up for it.
glm::dvec2 parallax_origin_of(std::span<const LaidLayer* const> layers) {
    const auto moving =
        std::ranges::find_if(layers, [](const LaidLayer* layer) { return layer->parallax != glm::dvec2(1); });
    return moving == layers.end() ? glm::dvec2(0)
                                  : (*moving)->to_world((*moving)->appearance().parallax_origin);
}

/// Tiled's pictures of a map cover its cells and the offsets of its tile layers, but not its objects.
void add_margin_layers(TiledElement& map, const MapGrid& grid, const Rect& extent, double scale) {
    // A whole number of units and of pixels, so that a picture at that scale has the chunks' own pixels.
    constexpr int longest_step = 1024;
    int step = 1;
    while (step < longest_step && std::abs(step * scale - std::round(step * scale)) > 1e-9) ++step;
    const glm::dvec2 before =
        glm::min(glm::floor((extent.min - grid.bounds().min) / (1.0 * step)) * (1.0 * step), 0.0);
    const glm::dvec2 after = glm::max(glm::ceil(extent.max - grid.bounds().max), 0.0);
    for (const glm::dvec2 offset : {before, after}) {
        if (offset == glm::dvec2(0)) continue;
        TiledElement& layer = add_tiled_layer(map, "layer", "margin").set("locked", true);
        add_cell_data(grid, layer.set("offsetx", offset.x).set("offsety", offset.y));
    }
}

/// Hidden, as Tiled would draw them over the picture.
void add_body_layer(const TiledWriting& out, TiledElement& map) {
    const std::vector<Body> bodies = colliders(out.job.scene);
    if (bodies.empty()) return;
    TiledElement& layer = add_object_layer(map, "bodies").set("visible", false);
    for (const Body& body : bodies) {
        const std::string kind(body_kind_names[static_cast<std::size_t>(body.kind)]);
        Metadata metadata{body.name.empty() ? body.id : body.name, body.type.empty() ? kind : body.type,
                          body.properties};
        metadata.properties.emplace("body", kind);
        if (!body.id.empty()) metadata.properties.emplace("id", body.id);
        if (!body.part.empty()) metadata.properties.emplace("part", body.part);
        if (body.holes.empty()) {
            describe(add_shape_object(layer, body, out.to_objects), metadata);
            continue;
        }
        for (const Ring& ring : without_holes(body, ColliderOptions().tolerance)) {
            Body piece{.shape = BodyShape::polygon};
            std::ranges::transform(ring, std::back_inserter(piece.points), to_vec2);
            describe(add_shape_object(layer, piece, out.to_objects), metadata);
        }
    }
}

}  // namespace

TiledElement tiled_map(ExportJob& job) {
    const Document& document = job.document;
    std::vector<std::vector<LaidLayer>> maps(document.layers.size());
    std::vector<const LaidLayer*> inner_layers;
    for (std::size_t index = 0; index < maps.size(); ++index) {
        if (const auto* tiles = std::get_if<TilemapLayer>(&document.layers[index].content))
            maps[index] = lay_out_map(*tiles, job.losses);
        for (const LaidLayer& layer : maps[index]) inner_layers.push_back(&layer);
    }
    const std::optional<Rect> extent = extent_of(document);
    const MapGrid grid(inner_layers, extent);
    if (document.settings.camera) job.losses.note("the camera");
    for (const Layer& layer : document.layers) {
        if (layer.settings.pose_at(0).color != white)
            job.losses.note("the colours of layers", layer.settings.name);
    }

    TiledElement map{"map"};
    set_grid(map.set("version", std::string("1.8")), grid);
    const Color clear = document.settings.clear_color;
    map.set("backgroundcolor",
            fmt::format("#{}{:02x}{:02x}{:02x}", clear.a == 255 ? "" : fmt::format("{:02x}", clear.a),
                        clear.r, clear.g, clear.b));
    Properties properties = to_properties(document.settings.properties);
    if (is_one_map(document)) properties.merge(properties_of(document.layers.front()));
    map.add_properties(properties);
    Tilesets tilesets(job, map.add(""));
    const TiledWriting out{job, grid, tilesets, grid.grid().object_space().inverse(),
                           parallax_origin_of(inner_layers)};
    if (out.parallax_origin != glm::dvec2(0))
        map.set("parallaxoriginx", out.parallax_origin.x).set("parallaxoriginy", out.parallax_origin.y);
    if (extent) add_margin_layers(map, grid, *extent, job.rasterizer.scale());

    // The maps come first, since their tilesets do.
    std::vector<TiledElement*> places;
    for (std::size_t index = 0; index < maps.size(); ++index) {
        places.push_back(&map.add(""));
        if (std::holds_alternative<TilemapLayer>(document.layers[index].content))
            add_map_layers(out, document.layers[index], maps[index], *places.back());
    }
    for (std::size_t index = 0; index < maps.size(); ++index) {
        const Layer& layer = document.layers[index];
        if (layer.holds_items()) add_item_layer(out, layer, *places[index]);
        if (std::holds_alternative<BackdropLayer>(layer.content))
            add_backdrop_layer(out, layer, extent, *places[index]);
        if (std::holds_alternative<TerrainLayer>(layer.content)) {
            add_raster_layer(out, layer, RasterOrder::of(document, layer), *places[index]);
            job.losses.note("the heights of terrain, which is a picture there", layer.settings.name);
        }
    }
    add_body_layer(out, map);
    job.rasterizer.finish();
    if (job.files.pixels() > max_map_image_pixels)
        job.losses.note("opening it in Scenery, as it has too many pixels; lower --scale for that");
    number_elements(map);
    return map;
}

}  // namespace scenery
