#pragma once

#include <map>

#include "app/export/godot/godot_writing.h"
#include "app/export/map_layout.h"

namespace scenery {

/// Whether a TileMap can hold it: its grid is orthogonal and not vast, and each tile just fills its cell.
[[nodiscard]] bool fits_tile_map(const LaidLayer& layer, const CellSheet& sheet);

/// Makes TileMap nodes, or in Godot 4 TileMapLayer nodes, and the TileSet resources that they share.
class GodotTileSets {
public:
    explicit GodotTileSets(GodotWriting& out) : out_(out) {}

    /// `place` leads from the map's pixels to the node's parent.
    void make_tile_map(GodotNode& node, const LaidLayer& layer, const CellSheet& sheet,
                       const Transform& place);

private:
    /// Where a tile's picture is.
    struct Slot {
        int page = 0;
        glm::ivec2 cell{0};
    };
    struct Set {
        std::string reference;
        int enlarged = 1;
        std::map<std::uint32_t, Slot> slots;  ///< By number.
        int pages = 0;
        GodotSettings settings;
    };

    [[nodiscard]] Set make_set(const LaidLayer& layer, glm::ivec2 size);
    /// Whether it goes on a page where each tile has a row, for its frames.
    [[nodiscard]] bool is_played(const Tile& tile, glm::ivec2 size) const;
    void add_page(Set& set, const LaidLayer& layer, std::span<const std::uint32_t> numbers, int columns);
    [[nodiscard]] std::string cell_data(const Set& set, const CellSheet& sheet) const;

    GodotWriting& out_;
    std::map<std::tuple<const TileTable*, int, int>, Set> sets_;
};

}  // namespace scenery
