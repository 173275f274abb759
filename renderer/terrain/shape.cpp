#include "renderer/terrain/shape.h"

#include <algorithm>

namespace scenery {

bool TerrainShape::within_limits() const {
    const auto is_side = [](int side) { return side > 0 && side <= max_raster_side; };
    const auto is_spacing = [](double metres) {
        return metres >= min_metres_per_pixel && metres <= max_metres_per_pixel;
    };
    return is_side(samples.x) && is_side(samples.y) &&
           std::int64_t{samples.x} * samples.y <= max_raster_samples && is_spacing(spacing.x) &&
           is_spacing(spacing.y) &&
           std::max(spacing.x, spacing.y) <= max_pixel_aspect * std::min(spacing.x, spacing.y);
}

std::uint64_t TerrainShape::index_of(GroundTileId tile) const {
    std::uint64_t index = static_cast<std::uint64_t>(tile.at.y) * tiles_at(tile.level).x + tile.at.x;
    for (int level = 0; level < tile.level; ++level)
        index += static_cast<std::uint64_t>(tiles_at(level).x) * tiles_at(level).y;
    return index;
}

int TerrainShape::first_level_within(int side) const {
    int level = 0;
    while (std::max(samples_at(level).x, samples_at(level).y) > side) ++level;
    return level;
}

}  // namespace scenery
