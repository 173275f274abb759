#include "materials/bitmap.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <glm/vec4.hpp>
#include <string_view>

#include "materials/color.h"

namespace scenery {
namespace {

/// Calls `add(source index, weight)` for each of `from` texels that texel `index` of `to` covers.
template <typename Add>
void for_each_covered(int index, int from, int to, const Add& add) {
    const std::int64_t begin = std::int64_t{index} * from;
    const std::int64_t end = begin + from;
    for (std::int64_t source = begin / to; source * to < end; ++source) {
        const std::int64_t shared = std::min(end, (source + 1) * to) - std::max(begin, source * to);
        add(static_cast<int>(source), static_cast<float>(shared) / static_cast<float>(from));
    }
}

/// The four channels side by side in 16-bit lanes, so that one addition sums them all.
std::uint64_t spread_channels(Color color) {
    const std::uint64_t bits = std::bit_cast<std::uint32_t>(color);
    return (bits | bits << 24) & 0x00ff00ff00ff00ff;
}

}  // namespace

std::uint64_t hash_of(const Bitmap& bitmap) {
    const std::string_view bytes(reinterpret_cast<const char*>(bitmap.pixels.data()),
                                 bitmap.pixels.size() * sizeof(Color));
    // The height follows from the width.
    return std::hash<std::string_view>{}(bytes) + static_cast<std::uint64_t>(bitmap.size.x);
}

void premultiply(Bitmap& bitmap) {
    for (Color& pixel : bitmap.pixels) {
        if (pixel.a != 255) pixel = premultiplied(pixel);
    }
}

void unpremultiply(Bitmap& bitmap) {
    for (Color& pixel : bitmap.pixels) {
        if (pixel.a == 255 || pixel.a == 0) continue;
        const auto straight = [&](int level) {
            return static_cast<std::uint8_t>(std::min(255, (level * 255 + pixel.a / 2) / pixel.a));
        };
        pixel = {straight(pixel.r), straight(pixel.g), straight(pixel.b), pixel.a};
    }
}

Bitmap upside_down(Bitmap bitmap) {
    for (int top = 0, bottom = bitmap.size.y - 1; top < bottom; ++top, --bottom)
        std::swap_ranges(&bitmap.at(0, top), &bitmap.at(0, top + 1), &bitmap.at(0, bottom));
    return bitmap;
}

glm::ivec2 mip_size(glm::ivec2 size, int level) {
    return {std::max(1, size.x >> level), std::max(1, size.y >> level)};
}

int mip_count(glm::ivec2 size) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))));
}

std::size_t mip_chain_bytes(glm::ivec2 size) {
    std::size_t bytes = 0;
    for (int level = 0; level < mip_count(size); ++level) {
        const glm::ivec2 extent = mip_size(size, level);
        bytes += sizeof(Color) * extent.x * extent.y;
    }
    return bytes;
}

Bitmap halved(const Bitmap& source) {
    Bitmap result(mip_size(source.size, 1));
    const int right = source.size.x > 1 ? 1 : 0;
    const int below = source.size.y > 1 ? 1 : 0;
    for (int y = 0; y < result.size.y; ++y) {
        const Color* upper = &source.at(0, 2 * y);
        const Color* lower = &source.at(0, 2 * y + below);
        // Ties round up and down by turns, or each level would be a little lighter than the last.
        const std::uint64_t rounding = 0x0001000100010001 * static_cast<std::uint64_t>(2 - (y & 1));
        Color* out = &result.at(0, y);
        for (const Color* end = out + result.size.x; out != end; ++out, upper += 2, lower += 2) {
            const std::uint64_t sum = spread_channels(upper[0]) + spread_channels(upper[right]) +
                                      spread_channels(lower[0]) + spread_channels(lower[right]);
            const std::uint64_t mean = (sum + rounding) >> 2 & 0x00ff00ff00ff00ff;
            *out = std::bit_cast<Color>(static_cast<std::uint32_t>(mean | mean >> 24));
        }
    }
    return result;
}

Bitmap area_filtered(const Bitmap& source, glm::ivec2 size) {
    if (source.size == size * 2) return halved(source);
    Bitmap result(size);
    std::vector<glm::vec4> row(source.size.x);
    for (int y = 0; y < size.y; ++y) {
        std::ranges::fill(row, glm::vec4(0));
        for_each_covered(y, source.size.y, size.y, [&](int source_y, float weight) {
            for (int x = 0; x < source.size.x; ++x) {
                const Color texel = source.at(x, source_y);
                row[x] += weight * glm::vec4(texel.r, texel.g, texel.b, texel.a);
            }
        });
        for (int x = 0; x < size.x; ++x) {
            glm::vec4 sum(0.5F);
            for_each_covered(x, source.size.x, size.x,
                             [&](int source_x, float weight) { sum += weight * row[source_x]; });
            const glm::vec<4, std::uint8_t> mean(sum);
            result.at(x, y) = {mean.r, mean.g, mean.b, mean.a};
        }
    }
    return result;
}

}  // namespace scenery
