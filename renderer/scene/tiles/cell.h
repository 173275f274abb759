#pragma once

#include <cstdint>

namespace scenery {

/// 0 for an empty cell, else a tile's number from 1, with Tiled's flip flags in the top four bits.
using TileCell = std::uint32_t;

inline constexpr TileCell flip_horizontal = 1U << 31;
inline constexpr TileCell flip_vertical = 1U << 30;
/// Swaps x and y, before the other two. On a hexagonal map it turns by 60 degrees, after them.
inline constexpr TileCell flip_diagonal = 1U << 29;
/// Turns by 120 degrees on a hexagonal map, and means nothing on others.
inline constexpr TileCell turn_hexagonal = 1U << 28;
inline constexpr TileCell tile_number_mask = turn_hexagonal - 1;

[[nodiscard]] constexpr std::uint32_t tile_number(TileCell cell) {
    return cell & tile_number_mask;
}

/// Cells from the origin, either way.
inline constexpr int max_cell_coordinate = 100'000'000;

}  // namespace scenery
