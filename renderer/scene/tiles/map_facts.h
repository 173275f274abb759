#pragma once

#include <scenery/maps.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "renderer/scene/tiles/cell.h"
#include "renderer/scene/tiles/shape.h"

// What an imported map says for a game's sake. None of it is drawn.

namespace scenery {

/// A Tiled object or an LDtk entity, in its layer's pixels.
struct ObjectFacts {
    std::string id;
    MapObjectKind kind = MapObjectKind::rectangle;
    MapShape shape;  ///< Of a tile object: its picture, as the unit square. Its tile's metadata is not in it.
    glm::dvec2 anchor{0};
    double rotation = 0;
    bool visible = true;
    TileCell cell = 0;  ///< Of a tile object.
};

struct LayerFacts {
    MapLayerKind kind = MapLayerKind::tiles;
    std::string type;
    std::vector<ObjectFacts> objects;
    std::optional<Transform> own_grid;  ///< From an LDtk layer's cells to its pixels.
    glm::ivec2 size{0};                 ///< Of `values`.
    std::vector<std::uint32_t> values;  ///< An IntGrid's, row by row.
};

/// An LDtk level, or all of a Tiled map.
struct MapLevel {
    Metadata metadata;
    std::optional<Rect> frame;
    glm::ivec2 size{0};  ///< In cells; 0 if it has no end.
    std::size_t first_layer = 0;
    std::size_t end_layer = 0;
};

/// Between a Tiled map's global tile ids and the numbers of its `TileTable`. Flags pass through.
class TileNumbering {
public:
    /// That tileset's tiles have the `count` numbers after `before`.
    void add(std::uint32_t first_gid, std::uint32_t before, std::uint32_t count);

    /// Nothing if no tileset has it.
    [[nodiscard]] std::optional<TileCell> to_cell(std::uint32_t gid) const;
    /// 0 for a tile that only a template's tileset has. The mark of a missing tile stays.
    [[nodiscard]] std::uint32_t to_gid(TileCell cell) const;

private:
    struct Range {
        std::uint32_t before = 0;
        std::uint32_t count = 0;
    };

    std::map<std::uint32_t, Range> by_first_gid_;
    std::map<std::uint32_t, std::uint32_t> first_gids_;  ///< By `before`.
};

enum class MapFormat : std::uint8_t { cells, tiled, ldtk };

struct MapFacts {
    MapFormat format = MapFormat::cells;
    std::vector<MapLevel> levels;  ///< Back to front.
    TileNumbering numbering;       ///< Of a Tiled map.
};

}  // namespace scenery
