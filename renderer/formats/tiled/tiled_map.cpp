#include "renderer/formats/tiled/tiled_map.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "renderer/formats/tiled/cell_data.h"
#include "renderer/formats/tiled/map_grid.h"
#include "renderer/formats/tiled/objects.h"
#include "renderer/formats/tiled/tilesets.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

/// A file's tilesets, by their first global tile id.
using GidTable = std::map<std::uint32_t, TilesetRange>;

struct TileObject {
    TiledObject object;
    TileCell cell = 0;
    std::optional<glm::dvec2> alignment;
    Fault fault;
    bool from_broken_template = false;
    bool drawn = true;  ///< False if its tile is one of Tiled's own.
};

/// Tiled rounds a layer's opacity down to 256ths, and that down again to 255ths.
double opacity_as_painted(double opacity) {
    return std::floor(std::floor(opacity * 256) * 255 / 256) / 255;
}

class TiledMapReader {
public:
    explicit TiledMapReader(MapBuilder& builder) : builder_(builder), tilesets_(builder) {}

    void read(const TiledFile& file) {
        const ReferenceChain link(tilesets_.chain(), file.path());
        const TiledNode root = file.root("map");
        TileMap& map = builder_.map();
        map.grid = read_tiled_grid(root);
        map.background = root.color("backgroundcolor");
        if (const auto frame = read_tiled_frame(root, map.grid); !root.flag("infinite", false))
            map.frame = frame;
        MapFacts& facts = builder_.facts();
        facts.file = file.path();
        for (const TiledNode& tileset : root.children("tileset", "tilesets")) {
            facts.tilesets.push_back(add_tileset(tileset, gids_).facts());
            facts.tilesets.back().index = facts.tilesets.size() - 1;
        }
        if (map.frame) extent_ = {{0, 0}, read_cell_pair(root, "width", "height", 0, 0)};
        read_layers(root, {.parallax_origin = root.pair("parallaxoriginx", "parallaxoriginy")}, nullptr,
                    false);
        read_facts(root);
    }

private:
    void read_facts(const TiledNode& root) {
        MapFacts& facts = builder_.facts();
        facts.format = MapFormat::tiled;
        for (const auto& [first, range] : gids_) facts.numbering.add(first, range.before, range.count);
        MapLevel& level = facts.levels.emplace_back(
            MapLevel{.frame = builder_.map().frame, .end_layer = builder_.layer_count()});
        if (extent_) level.size = extent_->size();
        try {
            if (const MetadataRef own = tilesets_.metadata().read_properties(root, ClassUse::map, nullptr))
                level.metadata = *own;
            level.metadata.type = root.text("class");
        } catch (const Error& error) {
            // Nothing that is drawn needs them.
            builder_.warn(error.diagnostic(), true);
        }
        level.metadata.name = root.file().path().stem().string();
    }

    const TilesetRange& add_tileset(const TiledNode& node, GidTable& gids) {
        builder_.count_items(1);
        return gids[static_cast<std::uint32_t>(node.integer("firstgid", 1, tile_number_mask, 1))] =
                   tilesets_.read(node);
    }

    void warn(const TiledNode& node, const std::string& message) {
        if (!builder_.has_warned(message)) builder_.warn(node.diagnostic(message));
    }

    static const GidTable::value_type* tileset_of(TileCell value, const GidTable& gids) {
        const auto after = gids.upper_bound(tile_number(value));
        return after == gids.begin() ? nullptr : &*std::prev(after);
    }

    struct Translated {
        TileCell cell = 0;  ///< Empty for one of Tiled's own tiles.
        Fault fault;
    };

    /// From a global tile id to a number among the map's tiles. `place` is asked for only if there is no such
    /// tile.
    template <typename Place>
    Translated translate(TileCell value, const GidTable& gids, const TiledNode& node, const Place& place) {
        const auto* tileset = tileset_of(value, gids);
        const TilesetRange* range = tileset ? &tileset->second : nullptr;
        if (range && range->built_in) {
            warn(node,
                 fmt::format("the tileset {} is built into Tiled, so its tiles are not drawn", range->name));
            return {};
        }
        Fault fault = range ? range->fault : Fault();
        if (range && tile_number(value) - tileset->first < range->count) {
            const std::uint32_t number = range->before + (tile_number(value) - tileset->first) + 1;
            const Fault own = builder_.fault_of(number);
            if (builder_.tile(number).image) return {(value & ~tile_number_mask) | number, own};
            if (own) fault = own;
        }
        if (!fault) fault = unknown_gid(tile_number(value), range, node, place);
        return {value | tile_number_mask, fault};
    }

    /// The first few of the layers that show, and of those that do not, are each a fault of their own.
    template <typename Place>
    Fault unknown_gid(std::uint32_t gid, const TilesetRange* range, const TiledNode& node,
                      const Place& place) {
        std::map<std::uint32_t, Fault>& known = unknown_gids_[layer_shown_ ? 1 : 0];
        if (const auto found = known.find(gid); found != known.end()) return found->second;
        if (known.size() == most_unknown_gids) return known.begin()->second;
        const std::string where = range
                                      ? fmt::format("is past the tileset {} or missing from it", range->name)
                                      : "is in no tileset";
        return known[gid] = builder_.note_fault(
                   Error(node.diagnostic(fmt::format("{}: tile {} {}", place(), gid, where))));
    }

    MapLayerAppearance read_appearance(const TiledNode& node, MapLayerAppearance appearance) {
        appearance.names.emplace_back(node.text("name"));
        for (const std::string& name : appearance.names) builder_.count_text(name);
        builder_.count_items(appearance.names.size());
        appearance.visible = appearance.visible && node.flag("visible", true);
        appearance.opacity *= std::clamp(node.number("opacity", 1), 0.0, 1.0);
        appearance.tint = multiplied(appearance.tint, node.color("tintcolor").value_or(white));
        // Before Tiled 0.15 an image layer had a position and no offset.
        appearance.offset += node.pair("offsetx", "offsety",
                                       node.kind() == "imagelayer" ? node.pair("x", "y") : glm::dvec2(0));
        appearance.parallax *= node.pair("parallaxx", "parallaxy", {1, 1});
        if (std::max(std::abs(appearance.parallax.x), std::abs(appearance.parallax.y)) > max_parallax)
            node.fail(fmt::format("the parallax factor is past the limit of {}", max_parallax));
        const std::string_view mode = node.text("mode");
        if (mode.empty() || mode == "normal") return appearance;
        if (const auto* known = std::ranges::find(blend_names, mode); known != blend_names.end()) {
            appearance.blend = static_cast<Blend>(known - blend_names.begin());
        } else {
            warn(node,
                 fmt::format("the blend mode {} is not drawn; it is taken as normal", quoted_briefly(mode)));
        }
        return appearance;
    }

    const MapTreeRow& add_tree_row(const TiledNode& node, std::size_t depth) {
        return builder_.facts().tree.emplace_back(MapTreeRow{
            std::string(node.text("name")), static_cast<int>(depth),
            node.kind() == "group" ? std::nullopt : std::optional(builder_.layer_count()),
            node.flag("visible", true), read_leniently([&] { return node.flag("locked", false); }, false),
            std::clamp(node.number("opacity", 1), 0.0, 1.0)});
    }

    void read_layers(const TiledNode& parent, const MapLayerAppearance& outer, const MetadataRef& inherited,
                     bool in_locked_group) {
        if (outer.names.size() > max_nesting)
            parent.fail(fmt::format("groups are nested deeper than the limit of {}", max_nesting));
        for (const TiledNode& node : parent.children(nullptr, "layers")) {
            const std::string_view kind = node.kind();
            if (kind == "tileset" || kind == "properties" || kind == "editorsettings") continue;
            const bool has_cells = kind == "layer" || kind == "tilelayer";
            if (!has_cells && kind != "group" && kind != "objectgroup" && kind != "imagelayer") {
                warn(node, fmt::format("a layer of the unknown kind {} is not drawn", quoted_briefly(kind)));
                continue;
            }
            const MetadataRef metadata =
                tilesets_.metadata().read_properties(node, ClassUse::layer, inherited);
            const bool locked = add_tree_row(node, outer.names.size()).locked || in_locked_group;
            if (kind == "group") {
                read_layers(node, read_appearance(node, outer), metadata, locked);
                continue;
            }
            DraftLayer& draft = builder_.add_layer(read_appearance(node, outer));
            draft.layer.appearance.opacity = opacity_as_painted(draft.layer.appearance.opacity);
            draft.layer.metadata = metadata;
            draft.facts.type = node.text("class");
            draft.facts.locked = locked;
            draft.facts.extent = extent_;
            if (!has_cells)
                draft.facts.kind = kind == "objectgroup" ? MapLayerKind::objects : MapLayerKind::image;
            layer_shown_ = draft.layer.is_shown({});
            try {
                if (has_cells) read_tile_layer(node, draft);
                if (kind == "objectgroup") read_object_layer(node, draft);
                if (kind == "imagelayer") read_image_layer(node, draft);
            } catch (const Error& error) {
                if (layer_shown_ || ++broken_hidden_layers_ > most_broken_hidden_layers) throw;
                builder_.need(builder_.note_fault(error));
                draft.facts.extent = IntRect{};
            }
        }
    }

    void read_tile_layer(const TiledNode& node, DraftLayer& draft) {
        const std::optional<TiledNode> data = node.json() ? node : node.child("data");
        if (!data) return;
        recent_gids_ = {};
        const glm::ivec2 shift = read_cell_pair(node, "x", "y", -max_cell_coordinate, 0);
        const std::vector<TiledNode> chunks = data->children("chunk", "chunks");
        for (const TiledNode& chunk : chunks) {
            const glm::ivec2 at = shift + read_cell_pair(chunk, "x", "y", -max_cell_coordinate);
            read_block(chunk, *data, IntRect::at(at, read_cell_pair(chunk, "width", "height", 0)), draft);
        }
        // An empty layer of an infinite map has neither chunks nor cells.
        const bool has_data = node.json() ? node.has("data") : !data->xml().first_child().empty();
        if (!chunks.empty() || !(has_data || extent_)) return;
        const IntRect block = IntRect::at(shift, read_cell_pair(node, "width", "height", 0));
        draft.facts.extent = extent_ ? block.clipped(*extent_) : block;
        read_block(*data, *data, block, draft);
    }

    void read_block(const TiledNode& holder, const TiledNode& format, const IntRect& block,
                    DraftLayer& draft) {
        builder_.count_declared_cells(block.size());
        read_cell_data(holder, format, block.size(), [&](glm::ivec2 at, std::span<TileCell> values) {
            at += block.min;
            for (TileCell& value : values) {
                const std::uint32_t gid = tile_number(value);
                if (gid == 0) continue;
                auto& [known, number] = recent_gids_[gid % recent_gids_.size()];
                if (std::exchange(known, gid) != gid) {
                    const Translated tile = translate(gid, gids_, holder, [&] {
                        return fmt::format("layer {}, cell ({}, {})", quoted_briefly(draft.layer.name()),
                                           at.x + (&value - values.data()), at.y);
                    });
                    builder_.need(tile.fault);
                    number = tile.cell;
                }
                value = (value & ~tile_number_mask) | number;
            }
            draft.cells.set_row(at, values);
        });
    }

    void read_image_layer(const TiledNode& node, DraftLayer& draft) {
        const std::optional<MapImage> found = tilesets_.read_image_of(node);
        if (!found) return;
        if (!found->image) {
            builder_.need(found->fault);
            constexpr double marker_size = 128;
            draft.placed.push_back({placed_on({{0, 0}, glm::dvec2(marker_size)})});
            return;
        }
        const glm::ivec2 size = found->image->bitmap.size;
        const std::uint32_t number = builder_.add_tile({.image = found->image, .rect = {{0, 0}, size}});
        const glm::bvec2 along(node.flag("repeatx", false), node.flag("repeaty", false));
        if (along.x || along.y) {
            draft.layer.repeated = {number, along};
        } else {
            draft.placed.push_back({placed_on({{0, 0}, size}), number});
        }
    }

    TileObject read_object(const TiledNode& node, const GidTable& gids) {
        TileObject result =
            node.has("template") ? read_template(locate_file(node, "template", builder_)) : TileObject{};
        result.object = read_tiled_object(node, std::move(result.object), tilesets_.metadata(), builder_);
        const auto gid = static_cast<TileCell>(node.integer("gid", 0, UINT32_MAX, 0));
        if (tile_number(gid) == 0) return result;
        const Translated tile = translate(gid, gids, node, [] { return "object"; });
        result.cell = tile.cell;
        result.drawn = tile.cell != 0;
        // With a tile and a size of its own, it shows whatever became of its template.
        if (tile.fault || !result.from_broken_template || (node.has("width") && node.has("height")))
            result.fault = tile.fault;
        const auto* tileset = tileset_of(gid, gids);
        result.alignment = tileset ? tileset->second.alignment : std::nullopt;
        return result;
    }

    TileObject read_template(const std::filesystem::path& path) {
        if (const auto known = templates_.find(path); known != templates_.end()) return known->second;
        TileObject model{.cell = tile_number_mask};
        try {
            const ReferenceChain link(tilesets_.chain(), path);
            const TiledFile file(builder_.read(path), path);
            const TiledNode root = file.root("template");
            GidTable gids;
            if (const std::optional<TiledNode> tileset = root.child("tileset")) add_tileset(*tileset, gids);
            const std::optional<TiledNode> object = root.child("object");
            if (!object) root.fail("the template has no object");
            model = read_object(*object, gids);
        } catch (const Error& error) {
            model.fault = builder_.note_fault(error);
            model.from_broken_template = true;
        }
        return templates_[path] = model;
    }

    static std::uint32_t number_of(const TileObject& placed) {
        return tile_number(placed.cell) == tile_number_mask ? 0 : tile_number(placed.cell);
    }

    Tile tile_of(const TileObject& placed) {
        return number_of(placed) == 0 ? Tile{.rect = {{0, 0}, builder_.map().grid.cell_size}}
                                      : builder_.tile(number_of(placed));
    }

    glm::dvec2 size_of(const TileObject& placed) {
        const glm::dvec2 size = placed.object.shape.size;
        const glm::dvec2 own = tile_of(placed).rect.size();
        return {size.x == 0 ? own.x : size.x, size.y == 0 ? own.y : size.y};
    }

    TileQuad quad_of_object(const TileObject& placed) {
        const TileGrid& grid = builder_.map().grid;
        const TiledObject& object = placed.object;
        const glm::dvec2 size = size_of(placed);
        const glm::dvec2 usual(grid.orientation == Orientation::isometric ? 0.5 : 0, 1);
        const glm::dvec2 foot = (glm::dvec2(0, 1) - placed.alignment.value_or(usual)) * size;
        return {Transform::of(object_pixel(grid, object.position), object.rotation) *
                    place_tile(tile_of(placed), placed.cell, foot, size,
                               grid.orientation == Orientation::hexagonal),
                number_of(placed), faded(white, object.visible ? object.opacity : 0).a};
    }

    ObjectFacts facts_of(const TileObject& read) {
        const TiledObject& object = read.object;
        const TileGrid& grid = builder_.map().grid;
        ObjectFacts facts{object.id,
                          object.kind(),
                          object.placed_shape(grid.object_space()),
                          object_pixel(grid, object.position),
                          object.rotation,
                          object.visible,
                          read.cell,
                          object.position,
                          object.shape.size,
                          object.capsule};
        if (read.cell == 0 && read.drawn) return facts;
        facts.kind = MapObjectKind::tile;
        facts.size = size_of(read);
        facts.shape = {
            .place = quad_of_object(read).place, .size = {1, 1}, .metadata = object.shape.metadata};
        return facts;
    }

    void read_object_layer(const TiledNode& node, DraftLayer& draft) {
        draft.layer.shape_color = node.color("color").value_or(draft.layer.shape_color);
        std::vector<TileObject> tiles;
        for (const TiledNode& item : node.children("object", "objects")) {
            TileObject read = read_object(item, gids_);
            if (read.object.visible) builder_.need(read.fault);
            MetadataRef& metadata = read.object.shape.metadata;
            metadata = tilesets_.metadata().with_defaults(metadata, ClassUse::object,
                                                          tilesets_.written_of(tile_number(read.cell)));
            draft.facts.objects.push_back(facts_of(read));
            if (read.cell != 0) {
                tiles.push_back(std::move(read));
            } else if (read.object.visible && read.drawn) {
                draft.layer.shapes.push_back(draft.facts.objects.back().shape);
            }
        }
        const auto on_screen = [&](const TileObject& tile) {
            return object_pixel(builder_.map().grid, tile.object.position).y;
        };
        if (node.choice("draworder", {"topdown", "index"}) == 0)
            std::ranges::stable_sort(tiles, {}, on_screen);
        for (const TileObject& tile : tiles) {
            if (tile.object.shape.metadata)
                draft.placed_metadata[draft.placed.size()] = tile.object.shape.metadata;
            draft.placed.push_back(quad_of_object(tile));
        }
    }

    static constexpr std::size_t most_unknown_gids = 20;
    static constexpr int most_broken_hidden_layers = 1000;

    MapBuilder& builder_;
    TilesetReader tilesets_;
    GidTable gids_;
    std::optional<IntRect> extent_;  ///< Of a finite map.
    std::map<std::filesystem::path, TileObject> templates_;
    std::array<std::map<std::uint32_t, Fault>, 2> unknown_gids_;
    int broken_hidden_layers_ = 0;

    // Of the layer being read.
    bool layer_shown_ = true;
    std::array<std::pair<std::uint32_t, TileCell>, 1024> recent_gids_{};  ///< What `translate` made of them.
};

}  // namespace

std::optional<glm::dvec2> tiled_map_size(const TiledNode& map) {
    const std::optional<Rect> frame = read_tiled_frame(map, read_tiled_grid(map));
    return frame && !frame->empty() ? std::optional(frame->size()) : std::nullopt;
}

void read_tiled_map(const TiledFile& file, MapBuilder& builder) {
    TiledMapReader(builder).read(file);
}

}  // namespace scenery
