#pragma once

#include <scenery/types.h>

#include <optional>
#include <span>

#include "renderer/geometry/rect.h"
#include "renderer/terrain/ground.h"

// <scenery/terrain.h> has the contracts. Points are in metres from the top left corner.

namespace scenery {

[[nodiscard]] std::optional<double> height_at(Ground& ground, glm::dvec2 point);
[[nodiscard]] std::optional<double> smooth_height_at(Ground& ground, glm::dvec2 point);
[[nodiscard]] std::optional<double> height_near(const Ground& ground, glm::dvec2 point);
[[nodiscard]] std::optional<glm::dvec3> normal_at(Ground& ground, glm::dvec2 point);
[[nodiscard]] Color color_at(Ground& ground, glm::dvec2 point);
void read_heights(Ground& ground, glm::ivec2 first, glm::ivec2 size, std::span<double> out);
std::size_t prefetch(Ground& ground, glm::dvec2 point, double radius, std::size_t budget);

/// Calls `visit(tile, first sample in the tile, first sample in the level, count)` for each part of a row of
/// `area` that lies in one tile. `area` is in the samples of `level`, and within it.
template <typename Visit>
void for_each_run(Ground& ground, int level, const IntRect& area, Urgency urgency, const Visit& visit) {
    if (area.empty()) return;
    const IntRect tiles{area.min / tile_side, (area.max - 1) / tile_side + 1};
    for (int tile_y = tiles.min.y; tile_y < tiles.max.y; ++tile_y) {
        for (int tile_x = tiles.min.x; tile_x < tiles.max.x; ++tile_x) {
            const glm::ivec2 at{tile_x, tile_y};
            const GroundTileRef tile = ground.tile({level, at}, urgency);
            const IntRect part = IntRect::at(at * tile_side, glm::ivec2(tile_side)).clipped(area);
            for (glm::ivec2 first = part.min; first.y < part.max.y; ++first.y)
                visit(*tile, index_in_tile(first), first, part.size().x);
        }
    }
}

}  // namespace scenery
