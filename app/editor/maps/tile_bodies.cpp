#include "app/editor/maps/tile_bodies.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "renderer/scene/tiles/body_kinds.h"

namespace scenery {
namespace {

std::set<std::uint32_t> distinct_tiles(const TileMap& map, std::span<const TileCell> cells) {
    std::set<std::uint32_t> numbers;
    for (const TileCell cell : cells) numbers.insert(map.tiles->drawn_number(cell));
    numbers.erase(0);
    return numbers;
}

BodyKind body_of_tile(const Tile& tile) {
    if (!tile.details || tile.details->shapes.empty()) return BodyKind::none;
    Metadata said;
    for (const MetadataRef& source : {tile.details->metadata, tile.details->shapes.front().metadata}) {
        if (source) said = overlaid(std::move(said), *source);
    }
    const BodyKind kind = kind_said_by(said);
    return kind == BodyKind::none ? BodyKind::solid : kind;
}

TiledPart& entry_of_tile(TiledPart& tileset, std::uint32_t id) {
    const std::vector<TiledPart*> tiles = tileset.list(TiledList::tiles);
    const auto id_of = [](const TiledPart* tile) { return tile->number("id", -1); };
    if (const auto own = std::ranges::find(tiles, id, id_of); own != tiles.end()) return **own;
    const auto later = std::ranges::find_if(tiles, [&](const TiledPart* tile) { return id_of(tile) > id; });
    return tileset.insert(
        TiledList::tiles, later - tiles.begin(),
        tileset.is_json() ? fmt::format(R"({{"id": {}}})", id) : fmt::format(R"(<tile id="{}"/>)", id));
}

/// The shapes of an isometric tileset are measured along the sides of its cell.
glm::dvec2 size_of_whole_tile(TiledPart& tileset, const Tile& tile) {
    const TiledPart* grid = tileset.child("grid");
    return grid && grid->text("orientation") == "isometric" ? glm::dvec2(grid->number("height", 1))
                                                            : glm::dvec2(tile.rect.size());
}

void say_body(TiledPart& shape, BodyKind kind) {
    const std::vector<TiledPart*> properties = shape.list(TiledList::properties);
    for (std::size_t index = properties.size(); index-- > 0;) {
        if (properties[index]->text("name") == "body") shape.remove(TiledList::properties, index);
    }
    shape.append(TiledList::properties,
                 TiledElement{"property"}
                     .set("name", std::string("body"))
                     .set("type", std::string("string"))
                     .set("value", std::string(body_kind_names[static_cast<std::size_t>(kind)])));
}

void write_body(TiledPart& tileset, std::uint32_t id, const Tile& tile, BodyKind kind) {
    if (tileset.is_json() && tileset.child("tiles"))
        throw Error("", "", "the tileset is in the form of before Tiled 1.2; save it once in Tiled");
    TiledPart& entry = entry_of_tile(tileset, id);
    if (kind == BodyKind::none) return entry.remove_child("objectgroup");
    if (!entry.child("objectgroup")) {
        entry.set_child("objectgroup",
                        tileset.is_json()
                            ? R"({"draworder": "index", "name": "", "objects": [], "opacity": 1, )"
                              R"("type": "objectgroup", "visible": true, "x": 0, "y": 0})"
                            : R"(<objectgroup draworder="index"/>)");
    }
    TiledPart& shapes = *entry.child("objectgroup");
    if (shapes.list(TiledList::objects).empty()) {
        const glm::dvec2 size = size_of_whole_tile(tileset, tile);
        shapes.append(TiledList::objects, TiledElement{"object"}
                                              .set("id", 1)
                                              .set("x", 0)
                                              .set("y", 0)
                                              .set("width", size.x)
                                              .set("height", size.y));
    }
    for (TiledPart* shape : shapes.list(TiledList::objects)) say_body(*shape, kind);
}

}  // namespace

std::optional<BodyKind> body_of_tiles(const TileMap& map, std::span<const TileCell> cells) {
    std::set<BodyKind> kinds;
    for (const std::uint32_t number : distinct_tiles(map, cells))
        kinds.insert(body_of_tile((*map.tiles)[number]));
    if (kinds.size() > 1) return std::nullopt;
    return kinds.empty() ? BodyKind::none : *kinds.begin();
}

void set_body_of_tiles(Session& session, TileTarget target, std::span<const TileCell> cells, BodyKind kind) {
    require_editable_map(session, target);
    const MapRef map = map_of(session, target).map;
    const std::set<std::uint32_t> numbers = distinct_tiles(*map, cells);
    for (const TilesetFacts& tileset : map->facts->tilesets) {
        std::vector<std::uint32_t> changed;
        std::ranges::copy_if(numbers, std::back_inserter(changed), [&](std::uint32_t number) {
            return tileset.holds(number) && body_of_tile((*map->tiles)[number]) != kind;
        });
        if (changed.empty()) continue;
        edit_tileset_text(session, target, tileset, "Change body of tiles", [&](TiledPart& part) {
            for (const std::uint32_t number : changed)
                write_body(part, number - tileset.before - 1, (*map->tiles)[number], kind);
        });
    }
}

}  // namespace scenery
