#include "renderer/formats/tiled/map_grid.h"

#include "renderer/geometry/limits.h"

namespace scenery {

glm::ivec2 read_cell_pair(const TiledNode& node, const char* x, const char* y, int min,
                          std::optional<int> absent) {
    return {node.integer(x, min, max_cell_coordinate, absent),
            node.integer(y, min, max_cell_coordinate, absent)};
}

TileGrid read_tiled_grid(const TiledNode& map) {
    if (!map.has("orientation")) map.fail("missing \"orientation\"; this is not a Tiled map");
    const std::size_t order = map.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"});
    TileGrid grid{.orientation = static_cast<Orientation>(map.choice(
                      "orientation", {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"})),
                  .cell_size = {map.integer("tilewidth", 1, max_image_side),
                                map.integer("tileheight", 1, max_image_side)},
                  .direction = {order < 2 ? 1 : -1, order % 2 == 0 ? 1 : -1},
                  .rows = static_cast<int>(map.integer("height", 0, max_cell_coordinate, 0)),
                  .stagger_x = map.choice("staggeraxis", {"y", "x"}) == 1,
                  .stagger_even = map.choice("staggerindex", {"odd", "even"}) == 1,
                  .hex_side = static_cast<int>(map.integer("hexsidelength", 0, max_image_side, 0))};
    if (grid.orientation != Orientation::oblique) return grid;
    grid.skew = {map.integer("skewx", -max_image_side, max_image_side, 0),
                 map.integer("skewy", -max_image_side, max_image_side, 0)};
    if (grid.skew.x * grid.skew.y == grid.cell_size.x * grid.cell_size.y)
        map.fail("skewx and skewy flatten the map into a line");
    return grid;
}

std::optional<Rect> read_tiled_frame(const TiledNode& map, const TileGrid& grid) {
    const IntRect cells{{0, 0}, read_cell_pair(map, "width", "height", 0, 0)};
    return cells.empty() ? std::nullopt : std::optional(grid.bounds(cells));
}

/// As `TileGrid::object_space`, but by way of cells. Tiled goes that way, and the last bit decides a half
/// pixel.
glm::dvec2 object_pixel(const TileGrid& grid, glm::dvec2 position) {
    if (grid.orientation != Orientation::isometric) return grid.object_space()(position);
    const glm::dvec2 cell = position / static_cast<double>(grid.cell_size.y);
    return glm::dvec2(cell.x - cell.y, cell.x + cell.y) * glm::dvec2(grid.cell_size) / 2.0 +
           grid.object_space().origin;
}

}  // namespace scenery
