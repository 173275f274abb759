#include "renderer/formats/tiled/tiled_map.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "renderer/formats/tiled/cell_data.h"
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
};

glm::ivec2 read_cell_pair(const TiledNode& node, const char* x, const char* y, int min,
                          std::optional<int> absent = {}) {
    return {node.integer(x, min, max_cell_coordinate, absent),
            node.integer(y, min, max_cell_coordinate, absent)};
}

TileGrid read_tiled_grid(const TiledNode& map) {
    if (!map.has("orientation")) map.fail("missing \"orientation\"; this is not a Tiled map");
    const std::size_t order = map.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"});
    return {.orientation = static_cast<Orientation>(
                map.choice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal"})),
            .cell_size = {map.integer("tilewidth", 1, max_image_side),
                          map.integer("tileheight", 1, max_image_side)},
            .direction = {order < 2 ? 1 : -1, order % 2 == 0 ? 1 : -1},
            .rows = static_cast<int>(map.integer("height", 0, max_cell_coordinate, 0)),
            .stagger_x = map.choice("staggeraxis", {"y", "x"}) == 1,
            .stagger_even = map.choice("staggerindex", {"odd", "even"}) == 1,
            .hex_side = static_cast<int>(map.integer("hexsidelength", 0, max_image_side, 0))};
}

/// Tiled rounds a layer's opacity down to 256ths, and that down again to 255ths.
double opacity_as_painted(double opacity) {
    return std::floor(std::floor(opacity * 256) * 255 / 256) / 255;
}

/// As `TileGrid::object_space`, but by way of cells. Tiled goes that way, and the last bit decides a half
/// pixel.
glm::dvec2 object_pixel(const TileGrid& grid, glm::dvec2 position) {
    if (grid.orientation != Orientation::isometric) return position;
    const glm::dvec2 cell = position / static_cast<double>(grid.cell_size.y);
    return glm::dvec2(cell.x - cell.y, cell.x + cell.y) * glm::dvec2(grid.cell_size) / 2.0 +
           grid.object_space().origin;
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
        const IntRect cells{{0, 0}, read_cell_pair(root, "width", "height", 0, 0)};
        if (!root.flag("infinite", false) && !cells.empty()) map.frame = map.grid.bounds(cells);
        for (const TiledNode& tileset : root.children("tileset", "tilesets")) add_tileset(tileset, gids_);
        read_layers(root, {.parallax_origin = root.pair("parallaxoriginx", "parallaxoriginy")}, nullptr);
    }

private:
    void add_tileset(const TiledNode& node, GidTable& gids) {
        builder_.count_items(1);
        gids[static_cast<std::uint32_t>(node.integer("firstgid", 1, tile_number_mask, 1))] =
            tilesets_.read(node);
    }

    void warn(const TiledNode& node, const std::string& message) {
        builder_.report(Severity::warning, message, [&] { return node.diagnostic(message).text(); });
    }

    static const GidTable::value_type* tileset_of(TileCell value, const GidTable& gids) {
        const auto after = gids.upper_bound(tile_number(value));
        return after == gids.begin() ? nullptr : &*std::prev(after);
    }

    /// From a global tile id to a number among the map's tiles. `place` is asked for only if there is no such
    /// tile.
    template <typename Place>
    TileCell translate(TileCell value, const GidTable& gids, const TiledNode& node, const Place& place) {
        const auto* tileset = tileset_of(value, gids);
        if (tileset && tile_number(value) - tileset->first < tileset->second.count) {
            const std::uint32_t number = tileset->second.before + (tile_number(value) - tileset->first) + 1;
            if (builder_.tile(number).image) return (value & ~tile_number_mask) | number;
        }
        if ((!tileset || !tileset->second.broken) && unknown_gids_.size() < most_unknown_gids &&
            unknown_gids_.insert(tile_number(value)).second) {
            const std::string where =
                tileset ? fmt::format("is past the tileset {} or missing from it", tileset->second.name)
                        : "is in no tileset";
            builder_.report(
                Error(node.diagnostic(fmt::format("{}: tile {} {}", place(), tile_number(value), where))));
        }
        return value | tile_number_mask;
    }

    MapLayerLook read_look(const TiledNode& node, MapLayerLook look) {
        look.names.emplace_back(node.text("name"));
        for (const std::string& name : look.names) builder_.count_text(name);
        builder_.count_items(look.names.size());
        look.visible = look.visible && node.flag("visible", true);
        look.opacity *= std::clamp(node.number("opacity", 1), 0.0, 1.0);
        look.tint = multiplied(look.tint, node.color("tintcolor").value_or(white));
        // Before Tiled 0.15 an image layer had a position and no offset.
        look.offset += node.pair("offsetx", "offsety",
                                 node.kind() == "imagelayer" ? node.pair("x", "y") : glm::dvec2(0));
        look.parallax *= node.pair("parallaxx", "parallaxy", {1, 1});
        if (std::max(std::abs(look.parallax.x), std::abs(look.parallax.y)) > max_parallax)
            node.fail(fmt::format("the parallax factor is past the limit of {}", max_parallax));
        if (const std::string_view mode = node.text("mode"); !mode.empty() && mode != "normal")
            warn(node,
                 fmt::format("the blend mode {} is not drawn; it is taken as normal", quoted_briefly(mode)));
        return look;
    }

    void read_layers(const TiledNode& parent, const MapLayerLook& outer, const MeaningRef& inherited) {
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
            const MeaningRef meaning = read_layer_meaning(node, inherited, builder_);
            if (kind == "group") {
                read_layers(node, read_look(node, outer), meaning);
                continue;
            }
            DraftLayer& draft = builder_.add_layer(read_look(node, outer));
            draft.layer.look.opacity = opacity_as_painted(draft.layer.look.opacity);
            draft.layer.meaning = meaning;
            if (has_cells) read_tile_layer(node, draft);
            if (kind == "objectgroup") read_object_layer(node, draft);
            if (kind == "imagelayer") read_image_layer(node, draft);
        }
    }

    void read_tile_layer(const TiledNode& node, DraftLayer& draft) {
        const std::optional<TiledNode> data = node.json() ? node : node.child("data");
        if (!data) return;
        const glm::ivec2 shift = read_cell_pair(node, "x", "y", -max_cell_coordinate, 0);
        const std::vector<TiledNode> chunks = data->children("chunk", "chunks");
        for (const TiledNode& chunk : chunks) {
            const glm::ivec2 at = shift + read_cell_pair(chunk, "x", "y", -max_cell_coordinate);
            read_block(chunk, *data, IntRect::at(at, read_cell_pair(chunk, "width", "height", 0)), draft);
        }
        // An empty layer of an infinite map has neither chunks nor cells.
        const bool has_data = node.json() ? node.has("data") : !data->xml().first_child().empty();
        if (chunks.empty() && (has_data || builder_.map().frame))
            read_block(*data, *data, IntRect::at(shift, read_cell_pair(node, "width", "height", 0)), draft);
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
                    number = translate(gid, gids_, holder, [&] {
                        return fmt::format("layer {}, cell ({}, {})", quoted_briefly(draft.layer.name()),
                                           at.x + (&value - values.data()), at.y);
                    });
                }
                value = (value & ~tile_number_mask) | number;
            }
            draft.cells.set_row(at, values);
        });
    }

    void read_image_layer(const TiledNode& node, DraftLayer& draft) {
        const std::optional<TileImageRef> image = tilesets_.read_image_of(node);
        if (!image) return;
        if (!*image) {
            constexpr double marker_size = 128;
            draft.placed.push_back({placed_on({{0, 0}, glm::dvec2(marker_size)})});
            return;
        }
        const glm::ivec2 size = (*image)->bitmap.size;
        const std::uint32_t number = builder_.add_tile({.image = *image, .rect = {{0, 0}, size}});
        const glm::bvec2 along(node.flag("repeatx", false), node.flag("repeaty", false));
        if (along.x || along.y) {
            draft.layer.repeated = {number, along};
        } else {
            draft.placed.push_back({placed_on({{0, 0}, size}), number});
        }
    }

    TileObject read_object(const TiledNode& node, const GidTable& gids) {
        TileObject result = node.has("template") ? read_template(node.path("template")) : TileObject{};
        result.object = read_tiled_object(node, std::move(result.object), builder_);
        const auto gid = static_cast<TileCell>(node.integer("gid", 0, UINT32_MAX, 0));
        if (tile_number(gid) == 0) return result;
        result.cell = translate(gid, gids, node, [] { return "object"; });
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
            if (error.diagnostic().file.empty()) throw;
            builder_.report(error);
        }
        return templates_[path] = model;
    }

    TileQuad quad_of_object(const TileObject& placed) {
        const TileGrid& grid = builder_.map().grid;
        const TiledObject& object = placed.object;
        const std::uint32_t number =
            tile_number(placed.cell) == tile_number_mask ? 0 : tile_number(placed.cell);
        const Tile tile = number == 0 ? Tile{.rect = {{0, 0}, grid.cell_size}} : builder_.tile(number);
        glm::dvec2 size = object.shape.size;
        if (size.x == 0) size.x = tile.rect.size().x;
        if (size.y == 0) size.y = tile.rect.size().y;
        const glm::dvec2 usual(grid.orientation == Orientation::isometric ? 0.5 : 0, 1);
        const glm::dvec2 foot = (glm::dvec2(0, 1) - placed.alignment.value_or(usual)) * size;
        return {Transform::of(object_pixel(grid, object.position), object.rotation) *
                    place_tile(tile, placed.cell, foot, size, grid.orientation == Orientation::hexagonal),
                number, faded(white, object.visible ? object.opacity : 0).a};
    }

    void read_object_layer(const TiledNode& node, DraftLayer& draft) {
        draft.layer.shape_color = node.color("color").value_or(draft.layer.shape_color);
        std::vector<TileObject> tiles;
        for (const TiledNode& item : node.children("object", "objects")) {
            TileObject read = read_object(item, gids_);
            if (read.cell != 0) {
                tiles.push_back(std::move(read));
            } else if (read.object.visible) {
                draft.layer.shapes.push_back(read.object.placed_shape(builder_.map().grid.object_space()));
            }
        }
        if (node.choice("draworder", {"topdown", "index"}) == 0)
            std::ranges::stable_sort(tiles, {},
                                     [](const TileObject& tile) { return tile.object.position.y; });
        for (const TileObject& tile : tiles) {
            if (tile.object.shape.meaning) draft.meanings[draft.placed.size()] = tile.object.shape.meaning;
            draft.placed.push_back(quad_of_object(tile));
        }
    }

    static constexpr std::size_t most_unknown_gids = 20;

    MapBuilder& builder_;
    TilesetReader tilesets_;
    GidTable gids_;
    std::map<std::filesystem::path, TileObject> templates_;
    std::set<std::uint32_t> unknown_gids_;
    std::array<std::pair<std::uint32_t, TileCell>, 1024> recent_gids_{};  ///< What `translate` made of them.
};

}  // namespace

void read_tiled_map(const TiledFile& file, MapBuilder& builder) {
    TiledMapReader(builder).read(file);
}

}  // namespace scenery
