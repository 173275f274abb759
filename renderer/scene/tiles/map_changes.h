#pragma once

#include <optional>
#include <vector>

#include "renderer/scene/tilemap_layer.h"
#include "renderer/scene/tiles/tile_map.h"

// A game may set the cells of a Tiled map in memory. The map then keeps what it was `as_read`.

namespace scenery {

/// One map of a world, read if need be, as a layer that shows it in the same place. For any other layer, and
/// without an `index`, the layer itself.
[[nodiscard]] TilemapLayer member_of(const TilemapLayer& layer, std::optional<std::size_t> index);
/// `layer`, with `map` in place of that of `member_of`.
[[nodiscard]] TilemapLayer with_member(TilemapLayer layer, std::optional<std::size_t> index,
                                       std::shared_ptr<const TileMap> map);

/// Why that cell of an imported map cannot be set; null if it can.
[[nodiscard]] const char* refusal_to_set(const TileMap& map, std::size_t inner, glm::ivec2 cell);

/// The cells of a layer inside it that are not as they were read.
[[nodiscard]] std::vector<CellPaint> changed_cells(const TileMap& map, std::size_t inner);
/// In all its maps.
[[nodiscard]] std::size_t count_changed_cells(const TilemapLayer& layer);

/// Makes the changes of `old` in `fresh`, a later reading of its files, by the layers' names and the map's
/// own tile numbers. Returns how many have no place there.
std::size_t carry_changed_cells(const TilemapLayer& old, TilemapLayer& fresh);

}  // namespace scenery
