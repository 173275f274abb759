#pragma once

#include <unordered_map>

#include "renderer/scene/tiles/tile_table.h"

namespace scenery {

/// A tile's picture at some level of detail.
struct TilePixels {
    const Color* first = nullptr;
    std::ptrdiff_t stride = 0;
    glm::ivec2 size{0};

    [[nodiscard]] Color at(int x, int y) const { return first[y * stride + x]; }
    /// The texel under a point of the unit square.
    [[nodiscard]] Color under(float u, float v) const {
        return at(std::min(static_cast<int>(u * static_cast<float>(size.x)), size.x - 1),
                  std::min(static_cast<int>(v * static_cast<float>(size.y)), size.y - 1));
    }
};

/// `size` halved `level` times, rounding up.
[[nodiscard]] inline glm::ivec2 tile_size_at(glm::ivec2 size, int level) {
    return ((size - 1) >> std::min(level, 30)) + 1;
}

/// Shrinks tiles one by one, so that no neighbour on a sheet ever bleeds in, and keeps the results.
class TileMips {
public:
    /// Valid as long as this object and `tiles`.
    [[nodiscard]] TilePixels get(const TileTable& tiles, std::uint32_t number, int level);

private:
    std::unordered_map<const TileTable*, std::unordered_map<std::uint64_t, Bitmap>> shrunk_;
};

}  // namespace scenery
