#include "app/export/godot/tile_sets.h"
#include "app/export/simple_polygons.h"
#include "renderer/scene/body_shapes.h"

namespace scenery {
namespace {

GodotNode& describe_node(GodotNode& node, const Metadata& metadata) {
    if (node.name.empty()) node.name = metadata.name;
    node.metadata = metadata.properties;
    if (!metadata.type.empty()) node.metadata.emplace("scenery_class", metadata.type);
    return node;
}

/// Whether too many of its tiles would be sprites.
bool has_too_many_sprites(std::span<const LaidLayer> layers) {
    constexpr std::size_t most_sprites = 100'000;
    std::size_t sprites = 0;
    for (const LaidLayer& layer : layers) {
        for (const CellSheet& sheet : layer.sheets)
            sprites += fits_tile_map(layer, sheet) ? 0 : sheet.cells.size();
    }
    return sprites > most_sprites;
}

class MapNodeWriter {
public:
    MapNodeWriter(GodotWriting& out, const Layer& source) : out_(out), source_(source), sets_(out) {}

    void add(const LaidLayer& laid) {
        const MapLayerAppearance& appearance = laid.appearance();
        const Transform place = Transform{-laid.anchor} * laid.to_world * Transform{appearance.offset};
        const glm::dvec2 parallax = laid.parallax * source_.settings.parallax;
        const std::optional<RepeatedTile>& repeated = laid.repeated;
        if (!layer_ || layer_->parallax != parallax || repeated || layer_->repeat != glm::dvec2(0)) {
            layer_ = &out_.start_layer(source_);
            layer_->parallax = parallax;
            groups_ = GroupStack(layer_->node);
        }
        GodotNode* node = nullptr;
        if (repeated && place.x_axis.y == 0) {
            node = &add_repeating_sprite(out_,
                                         {laid.names.back(),
                                          picture_of(*laid.image()),
                                          place.origin,
                                          {place.x_axis.x, place.y_axis.y},
                                          repeated->along,
                                          laid.filter},
                                         *layer_);
        } else {
            if (repeated) out_.job.losses.note("a repeating image that is turned", laid.names.back());
            GodotNode& group =
                groups_.enter(laid, [](GodotNode& parent, const Metadata& metadata) -> GodotNode& {
                    return describe_node(parent.add("Node2D", ""), metadata);
                });
            node = &group.add("Node2D", laid.names.back());
            add_contents(laid, place, *node);
        }
        set_appearance(*node, appearance.visible, appearance.opacity, appearance.tint);
        if (appearance.blend != Blend::normal) out_.job.losses.note("blend modes", laid.names.back());
        describe_node(*node, laid.metadata());
    }

private:
    void add_contents(const LaidLayer& laid, const Transform& place, GodotNode& node) {
        const bool is_one_sheet = laid.sheets.size() == 1 && laid.sheets.front().alpha == 255 &&
                                  laid.loose.empty() && laid.shapes.empty();
        for (const CellSheet& sheet : laid.sheets) {
            if (fits_tile_map(laid, sheet)) {
                GodotNode& cells = is_one_sheet ? node : node.add("", "");
                sets_.make_tile_map(cells, laid, sheet, place);
                set_appearance(cells, true, sheet.alpha / 255.0);
                continue;
            }
            out_.job.losses.note("the grid of tiles that do not fill square cells, which are sprites there",
                                 laid.names.back());
            add_sprites(laid, loosened(sheet, *laid.map->tiles), place, node);
        }
        add_sprites(laid, laid.loose, place, node);
        for (const MapShape& shape : laid.shapes) add_marker(shape, place, node);
        const auto has_metadata = [&](const CellPaint& paint) {
            const Tile& tile = laid.tile(paint.tile);
            return tile.details && tile.details->metadata;
        };
        for (const CellSheet& sheet : laid.sheets) {
            if (std::ranges::any_of(sheet.cells, has_metadata))
                out_.job.losses.note("the properties of tiles, but for those on their bodies",
                                     laid.names.back());
        }
    }

    void add_sprites(const LaidLayer& laid, std::span<const LooseTile> tiles, const Transform& place,
                     GodotNode& parent) {
        const TileTable& table = *laid.map->tiles;
        for (const auto& [quad, metadata] : tiles) {
            const Tile& tile = table[table.frame_at(quad.number, 0)];
            if ((place * quad.place).is_degenerate()) continue;
            if (table[quad.number].animated)
                out_.job.losses.note("the animation of tiles", laid.names.back());
            GodotNode& sprite = parent.add("", "");
            out_.textures.make_sprite(sprite, out_.textures.of(tile.image, laid.filter, most_stretch(place)),
                                      {tile.rect.min, tile.rect.max}, place * quad.place);
            set_appearance(sprite, quad.alpha != 0, quad.alpha == 0 ? 1 : quad.alpha / 255.0);
            if (metadata) describe_node(sprite, *metadata);
        }
    }

    /// An object that draws nothing, such as a spawn point.
    void add_marker(const MapShape& shape, const Transform& place, GodotNode& parent) const {
        const Body body = body_of_shape(shape, place);
        GodotNode& marker = parent.add(out_.file.pick("Position2D", "Marker2D"), "");
        if (shape.metadata) describe_node(marker, *shape.metadata);
        marker.metadata.emplace("scenery_shape",
                                std::string(body_shape_names[static_cast<std::size_t>(body.shape)]));
        if (shape.text) marker.metadata.emplace("scenery_text", *shape.text);
        if (body.size != Vec2{})
            marker.metadata.insert({{"scenery_width", body.size.x}, {"scenery_height", body.size.y}});
        set_transform(marker, Transform::of(to_glm(body.position), body.rotation));
        if (body.points.empty()) return;
        marker.type = "Line2D";
        Ring points = ring_of(body.points);
        if (body.shape == BodyShape::polygon) points.push_back(points.front());
        marker.set("visible", "false").set("points", out_.file.points(points));
    }

    GodotWriting& out_;
    const Layer& source_;
    GodotTileSets sets_;
    GodotLayer* layer_ = nullptr;
    GroupStack<GodotNode> groups_;
};

}  // namespace

void add_map_nodes(GodotWriting& out, const Layer& layer) {
    const std::vector<LaidLayer> layers = lay_out_map(std::get<TilemapLayer>(layer.content), out.job.losses);
    if (has_too_many_sprites(layers)) {
        out.job.losses.note("the tiles of a large map that no TileMap can hold, which is a picture there",
                            layer.settings.name);
        out.textures.rasterize(RasterOrder::of(out.job.document, layer), out.start_layer(layer).node);
        return;
    }
    MapNodeWriter writer(out, layer);
    for (const LaidLayer& inner : layers) writer.add(inner);
}

}  // namespace scenery
