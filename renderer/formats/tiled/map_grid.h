#pragma once

#include <optional>

#include "renderer/formats/tiled/node.h"
#include "renderer/scene/tiles/cell.h"
#include "renderer/scene/tiles/grid.h"

namespace scenery {

/// Two attributes that count cells. They are required unless `absent` is given.
[[nodiscard]] glm::ivec2 read_cell_pair(const TiledNode& node, const char* x, const char* y, int min,
                                        std::optional<int> absent = {});

[[nodiscard]] TileGrid read_tiled_grid(const TiledNode& map);
/// The cells that the map's header declares, in pixels.
[[nodiscard]] std::optional<Rect> read_tiled_frame(const TiledNode& map, const TileGrid& grid);

/// Where an object with that stored position is.
[[nodiscard]] glm::dvec2 object_pixel(const TileGrid& grid, glm::dvec2 position);

}  // namespace scenery
