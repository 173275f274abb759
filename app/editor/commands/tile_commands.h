#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "app/editor/session.h"

// Each command is one undo step. Bad arguments throw `Error` and change nothing.

namespace scenery {

/// A grid of cells: a tile map, and a layer inside it.
struct TileTarget {
    std::size_t layer = 0;
    std::size_t inner = 0;
};

/// Null for a layer of another type.
[[nodiscard]] const TilemapLayer* tilemap_of(const Session& session, std::size_t layer);

/// Where painting goes: the active layer if it can be painted, else the topmost that can.
[[nodiscard]] std::optional<std::size_t> layer_for_tiles(const Session& session);

/// `name` is a layer inside a map, a tile map (for its first layer), or "map/layer".
[[nodiscard]] TileTarget find_tile_target(const Session& session, std::string_view name);

void paint_cells(Session& session, TileTarget target, std::span<const CellPaint> cells,
                 Phase phase = Phase::done);

/// The tile as it looks in a mirror, or turned a quarter clockwise.
[[nodiscard]] TileCell mirrored_tile(TileCell tile, bool left_to_right);
[[nodiscard]] TileCell turned_tile(TileCell tile);

}  // namespace scenery
