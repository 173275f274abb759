#include <fmt/core.h>

#include <map>

#include "app/export/pictures.h"
#include "app/export/tiled/objects.h"
#include "app/export/tiled/tiled_writing.h"
#include "materials/color.h"
#include "renderer/scene/body_shapes.h"

namespace scenery {
namespace {

TiledElement& describe_layer(TiledElement& layer, const Metadata& metadata) {
    if (!metadata.type.empty()) layer.set("class", metadata.type);
    layer.add_properties(metadata.properties);
    return layer;
}

class MapLayerWriter {
public:
    MapLayerWriter(const TiledWriting& out, const LayerSettings& settings, const LaidLayer& laid,
                   TiledElement& parent)
        : out_(out), settings_(settings), laid_(laid), parent_(parent) {}

    void write() {
        const Tile* image = laid_.image();
        const Transform& map = laid_.to_world;
        const bool is_upright = map.x_axis.y == 0 && map.x_axis.x > 0 && map.y_axis.y > 0;
        if (image && is_upright && fits_an_image(glm::dvec2(image->rect.size()) * map.axis_lengths())) {
            write_image(*image);
            return;
        }
        if (laid_.repeated) out_.job.losses.note("a repeating image that is turned or vast", name());
        for (const CellSheet& sheet : laid_.sheets) {
            if (const std::optional<SheetFit> fit = out_.grid.fit(laid_, sheet)) {
                write_cells(sheet, *fit);
                continue;
            }
            out_.job.losses.note("the grid of tiles that do not fit the map's, which are objects there",
                                 name());
            write_objects(loosened(sheet, *laid_.map->tiles));
        }
        if (!laid_.loose.empty()) write_objects(laid_.loose);
        if (!laid_.shapes.empty()) write_shapes();
        if (started_ > 0) return;
        laid_.layer->facts->kind == MapLayerKind::objects ? write_objects({})
                                                          : add_cells(start("layer", {0, 0}), {}, {});
    }

private:
    [[nodiscard]] const std::string& name() const { return laid_.names.back(); }
    [[nodiscard]] glm::dvec2 own_offset() const {
        return laid_.to_world.direction(laid_.appearance().offset);
    }

    TiledElement& start(std::string_view tag, glm::dvec2 offset, double opacity = 1) {
        const MapLayerAppearance& appearance = laid_.appearance();
        const bool is_numbered = ++started_ > 1 && tag == "layer";
        const std::string title = is_numbered ? fmt::format("{} {}", name(), started_) : name();
        TiledElement& element =
            tag == "objectgroup" ? add_object_layer(parent_, title) : add_tiled_layer(parent_, tag, title);
        // A reader rounds it down to 256ths, as ours has.
        const double level = std::round(appearance.opacity * opacity * 255);
        const double rounded_up = level == 0 ? 0 : std::min(std::ceil((level + 1) / 256 * 1000) / 1000, 1.0);
        element.set("visible", appearance.visible).set("opacity", rounded_up);
        if (const Color tint = appearance.tint; tint != white)
            element.set("tintcolor",
                        fmt::format("#{:02x}{:02x}{:02x}{:02x}", tint.a, tint.r, tint.g, tint.b));
        if (appearance.blend != Blend::normal)
            element.set("mode", std::string(blend_names[static_cast<std::size_t>(appearance.blend)]));
        out_.set_motion(element, offset, laid_.parallax * settings_.parallax, laid_.anchor);
        describe_layer(element, laid_.metadata());
        return element;
    }

    void write_image(const Tile& tile) {
        TiledElement& element = start("imagelayer", laid_.to_world(laid_.appearance().offset));
        if (const std::optional<RepeatedTile>& repeated = laid_.repeated)
            element.set("repeatx", repeated->along.x).set("repeaty", repeated->along.y);
        const glm::ivec2 size = whole_pixels(glm::dvec2(tile.rect.size()) * laid_.to_world.axis_lengths());
        out_.tilesets.add_image(element, name(), resized(picture_of(tile), size, laid_.filter));
    }

    void write_cells(const CellSheet& sheet, const SheetFit& fit) {
        add_cells(start("layer", fit.offset, sheet.alpha / 255.0), sheet.cells, fit);
    }

    void add_cells(TiledElement& element, std::span<const CellPaint> cells, const SheetFit& fit) {
        TiledElement& data = add_cell_data(out_.grid, element);
        const glm::dvec2 scale = laid_.to_world.axis_lengths();
        std::map<std::pair<int, int>, std::vector<TileCell>> chunks;
        constexpr int side = 16;
        for (const auto& [own_cell, tile] : cells) {
            const glm::ivec2 cell = fit(own_cell);
            const TileCell value = out_.tilesets.find(laid_, scale, tile).gid | (tile & ~tile_number_mask);
            if (!out_.grid.is_infinite()) {
                data.cells[static_cast<std::size_t>(cell.y) * data.columns + cell.x] = value;
                continue;
            }
            std::vector<TileCell>& chunk = chunks[{cell.y & -side, cell.x & -side}];
            chunk.resize(std::size_t{side} * side);
            chunk[(cell.y & (side - 1)) * side + (cell.x & (side - 1))] = value;
        }
        for (auto& [corner, values] : chunks) {
            TiledElement& chunk = data.add("chunk");
            chunk.set("x", corner.second).set("y", corner.first).set("width", side).set("height", side);
            chunk.cells = std::move(values);
            chunk.columns = side;
        }
    }

    void write_objects(std::span<const LooseTile> tiles) {
        TiledElement& element = start("objectgroup", own_offset());
        const bool shares_tiles = !laid_.sheets.empty() && out_.grid.fit(laid_, laid_.sheets.front());
        const glm::dvec2 scale = shares_tiles ? laid_.to_world.axis_lengths() : glm::dvec2(1);
        for (const auto& [quad, metadata] : tiles) {
            const Transform place = laid_.to_world * quad.place;
            if (place.is_degenerate()) continue;
            if (!is_unslanted(place)) out_.job.losses.note("the slant of tiles", name());
            const Tilesets::Entry tile = out_.tilesets.find(laid_, scale, quad.number);
            TiledElement& object = add_tile_object(element, tile.gid, place, out_.to_objects, tile.offset);
            if (quad.alpha == 0) object.set("visible", false);
            if (quad.alpha != 0 && quad.alpha != 255) object.set("opacity", quad.alpha / 255.0);
            if (metadata) describe(object, *metadata);
        }
    }

    /// Hidden, as Tiled would draw them and Scenery does not.
    void write_shapes() {
        TiledElement& element = start("objectgroup", own_offset()).set("visible", false);
        for (const MapShape& shape : laid_.shapes) {
            TiledElement& object =
                add_shape_object(element, body_of_shape(shape, laid_.to_world), out_.to_objects);
            Metadata metadata = shape.metadata ? *shape.metadata : Metadata();
            if (shape.text) metadata.properties.emplace("text", *shape.text);
            describe(object, metadata);
        }
    }

    const TiledWriting& out_;
    const LayerSettings& settings_;
    const LaidLayer& laid_;
    TiledElement& parent_;
    int started_ = 0;
};

/// Whether too many of its tiles would be objects.
bool is_better_rasterized(const MapGrid& grid, std::span<const LaidLayer> layers) {
    constexpr std::size_t most_misfits = 100'000;
    std::size_t misfits = 0;
    for (const LaidLayer& layer : layers) {
        for (const CellSheet& sheet : layer.sheets)
            misfits += grid.fit(layer, sheet) ? 0 : sheet.cells.size();
    }
    return misfits > most_misfits;
}

}  // namespace

bool is_one_map(const Document& document) {
    if (!document.source.imported || document.layers.size() != 1) return false;
    const Layer& layer = document.layers.front();
    return std::holds_alternative<TilemapLayer>(layer.content) && layer.settings.visible &&
           layer.settings.opacity == 1;
}

TiledElement& add_cell_data(const MapGrid& grid, TiledElement& layer) {
    TiledElement& data = layer.set("width", grid.size().x).set("height", grid.size().y).add("data");
    if (grid.is_infinite()) return data;
    data.columns = grid.size().x;
    data.cells.resize(static_cast<std::size_t>(grid.size().x) * grid.size().y);
    return data;
}

void add_map_layers(const TiledWriting& out, const Layer& layer, std::span<const LaidLayer> laid,
                    TiledElement& parent) {
    if (is_better_rasterized(out.grid, laid)) {
        out.job.losses.note("the tiles of a large map that does not fit the grid, which is a picture there",
                            layer.settings.name);
        add_raster_layer(out, layer, RasterOrder::of(out.job.document, layer), parent);
        return;
    }
    const LayerSettings& settings = layer.settings;
    const auto add_group = [](TiledElement& outer, const Metadata& metadata) -> TiledElement& {
        return describe_layer(add_tiled_layer(outer, "group", metadata.name), metadata);
    };
    const bool is_alone = is_one_map(out.job.document);
    TiledElement& root = is_alone ? parent : add_group(parent, {}).set("opacity", settings.opacity);
    if (!is_alone) set_layer_settings(root, layer);
    GroupStack groups(root);
    for (const LaidLayer& inner : laid)
        MapLayerWriter(out, settings, inner, groups.enter(inner, add_group)).write();
}

}  // namespace scenery
