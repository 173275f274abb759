#pragma once

#include <scenery/scene.h>
#include <scenery/types.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What is in a scene's tile maps. Places are in world units: they follow the layer's transform and the
// offsets inside the map, but not parallax. Properties include the defaults of a `.tiled-project`'s classes.
// A list is `name[0]`, `name[1]` and so on, with its length under `name[]`. Bad arguments, and a map that
// cannot be read, throw `Error` and change nothing.

namespace scenery {

/// One map of a scene's layer. The maps of a Tiled world, and the levels of an LDtk project, count back to
/// front; a world's map is read when it is first asked about.
struct MapId {
    std::size_t layer = 0;
    std::size_t index = 0;

    bool operator==(const MapId&) const = default;
};

/// A column and a row of one map.
struct MapCell {
    int x = 0;
    int y = 0;

    bool operator==(const MapCell&) const = default;
};

struct MapInfo {
    std::string name;       ///< Its file's, without the extension, or the level's. Empty for inline cells.
    std::string type;       ///< Its class.
    Properties properties;  ///< Of a level: its fields.
    Box bounds;             ///< Round its grid or, if that has no end, round what it draws.
    int columns = 0;        ///< 0 if its grid has no end. An LDtk layer may have a grid of its own.
    int rows = 0;
    Vec2 cell_size;

    bool operator==(const MapInfo&) const = default;
};

enum class MapLayerKind : std::uint8_t {
    tiles,         ///< Cells, which `get_tile` and `set_tile` reach.
    objects,       ///< Tiled's objects or LDtk's entities.
    image,         ///< An image layer, or a level's background.
    int_grid,      ///< LDtk's values, which `get_tile` reaches.
    placed_tiles,  ///< LDtk's tiles, which may be stacked and off the grid.
};

struct MapLayerInfo {
    std::string name;
    std::vector<std::string> groups;  ///< The names of those that it is in, outermost first.
    MapLayerKind kind = MapLayerKind::tiles;
    std::string type;       ///< Its class.
    Properties properties;  ///< Its groups', then its own; the later wins.
    bool visible = true;
    double opacity = 1;
    Vec2 parallax{1, 1};

    bool operator==(const MapLayerInfo&) const = default;
};

/// A capsule is a polygon.
enum class MapObjectKind : std::uint8_t { rectangle, ellipse, polygon, polyline, point, text, tile, entity };

struct MapObject {
    std::string id;    ///< Tiled's number, or LDtk's `iid`.
    std::string name;  ///< An entity's is its identifier.
    std::string type;  ///< Its class, or else its template's or its tile's. An entity's identifier.
    /// Its class's, its tile's, its template's, then its own; the later wins. An entity's fields, and its
    /// tags as the list `__tags`.
    Properties properties;
    MapObjectKind kind = MapObjectKind::rectangle;
    std::size_t map_layer = 0;  ///< Its index in `map_layers`.
    bool visible = true;

    /// The point that its editor places it by: a shape's own (0, 0), a tile's foot, or an entity's pivot.
    Vec2 position;
    Vec2 size;            ///< Along its own sides; 0 for a polygon, a polyline or a point.
    double rotation = 0;  ///< Degrees clockwise about `position`.
    Box bounds;
    std::vector<Vec2> points;  ///< Its corners, or points along its curve.
    std::string text;
    std::uint32_t tile = 0;  ///< Of a tile object, as `get_tile` gives it; 0 if the map has no number for it.

    bool operator==(const MapObject&) const = default;
};

// A tile is 0 for none, or the number that the map's own file has for it, plus these flags.
inline constexpr std::uint32_t tile_flipped_x = 1U << 31;
inline constexpr std::uint32_t tile_flipped_y = 1U << 30;
inline constexpr std::uint32_t tile_flipped_diagonally = 1U << 29;
/// What is left without the flags. All of these are set in a Tiled map's cell whose tile is missing.
inline constexpr std::uint32_t tile_number_bits = (1U << 28) - 1;

struct TileInfo {
    std::string type;  ///< Its class.
    Properties properties;

    bool operator==(const TileInfo&) const = default;
};

struct TileChange {
    std::size_t map_layer = 0;
    MapCell cell;
    std::uint32_t tile = 0;

    bool operator==(const TileChange&) const = default;
};

/// 0 if the layer is no tile map.
[[nodiscard]] std::size_t map_count(const Scene& scene, std::size_t layer);
/// The frontmost of the layer's maps whose bounds hold the point. It reads none of a world's.
[[nodiscard]] std::optional<MapId> map_at(const Scene& scene, std::size_t layer, Vec2 point);
[[nodiscard]] MapInfo map_info(const Scene& scene, MapId map);

/// Back to front, hidden or not. Groups are not listed themselves.
[[nodiscard]] std::vector<MapLayerInfo> map_layers(const Scene& scene, MapId map);
/// The index of the first that has this name, or this path, such as `house/roof`.
[[nodiscard]] std::optional<std::size_t> find_map_layer(const Scene& scene, MapId map, std::string_view name);
/// Of all its layers, hidden or not, in the file's order.
[[nodiscard]] std::vector<MapObject> map_objects(const Scene& scene, MapId map);

/// The cell may be outside the map.
[[nodiscard]] MapCell world_to_cell(const Scene& scene, MapId map, std::size_t map_layer, Vec2 point);
/// The middle of the cell.
[[nodiscard]] Vec2 cell_to_world(const Scene& scene, MapId map, std::size_t map_layer, MapCell cell);

/// The tile in a layer of `tiles`, or the value in an `int_grid`; 0 outside the map.
[[nodiscard]] std::uint32_t get_tile(const Scene& scene, MapId map, std::size_t map_layer, MapCell cell);
/// Of a tile of inline cells or of a Tiled map, whatever its flags. Empty for 0.
[[nodiscard]] TileInfo tile_info(const Scene& scene, MapId map, std::uint32_t tile);

/// Sets a cell in a layer of `tiles`; pictures and bodies follow. Inline cells are saved with the scene. A
/// Tiled map changes in memory only, and only within its size: `Scene::save` never writes the map's file, and
/// then `Scene::diagnostics` warns of what was left out. A reload of the map keeps the changes.
void set_tile(Scene& scene, MapId map, std::size_t map_layer, MapCell cell, std::uint32_t tile);
/// All of them or none, first to last. Quicker than one by one.
void set_tiles(Scene& scene, MapId map, std::span<const TileChange> changes);
/// Where a Tiled map now differs from its file, for a game to store and give to `set_tiles` another day.
[[nodiscard]] std::vector<TileChange> changed_tiles(const Scene& scene, MapId map);

}  // namespace scenery
