#pragma once

#include <scenery/types.h>

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

namespace scenery {

/// RGBA8, top row first. Alpha is straight unless its maker says premultiplied.
struct Bitmap {
    glm::ivec2 size{0};
    std::vector<Color> pixels;

    Bitmap() = default;
    explicit Bitmap(glm::ivec2 extent, Color fill = {0, 0, 0, 0})
        : size(extent), pixels(static_cast<std::size_t>(extent.x) * extent.y, fill) {}

    [[nodiscard]] Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    [[nodiscard]] const Color& at(int x, int y) const {
        return pixels[static_cast<std::size_t>(y) * size.x + x];
    }
};

/// Of its size and pixels.
[[nodiscard]] std::uint64_t hash_of(const Bitmap& bitmap);

void premultiply(Bitmap& bitmap);
void unpremultiply(Bitmap& bitmap);
[[nodiscard]] Bitmap upside_down(Bitmap bitmap);

/// The size of mip `level`: halved that often, rounded down, and at least 1.
[[nodiscard]] glm::ivec2 mip_size(glm::ivec2 size, int level);
/// Levels down to 1 x 1.
[[nodiscard]] int mip_count(glm::ivec2 size);
/// RGBA8 bytes of all levels.
[[nodiscard]] std::size_t mip_chain_bytes(glm::ivec2 size);

/// The next mip level, each texel the mean of 2 x 2. An odd last row or column is dropped.
[[nodiscard]] Bitmap halved(const Bitmap& source);

/// `source` shrunk to `size`, each texel the mean of exactly the area that it covers.
[[nodiscard]] Bitmap area_filtered(const Bitmap& source, glm::ivec2 size);

}  // namespace scenery
