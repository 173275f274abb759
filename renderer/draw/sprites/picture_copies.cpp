#include "renderer/draw/sprites/picture_copies.h"

#include <algorithm>

#include "renderer/plan/sprites.h"

namespace scenery {

std::vector<glm::ivec2> sizes_to_zoom_with(glm::ivec2 size, std::span<const glm::ivec2> sampled) {
    int longest = 256;
    for (const glm::ivec2 each : sampled) longest = std::max({longest, 4 * each.x, 4 * each.y});
    std::vector<glm::ivec2> sizes;
    for (int level = 0; sizes.empty() || sizes.back() != glm::ivec2(1); ++level) {
        const glm::ivec2 next{side_at_level(size.x, level), side_at_level(size.y, level)};
        if (std::max(next.x, next.y) <= longest) sizes.push_back(next);
    }
    return sizes;
}

std::vector<Bitmap> make_copies(const Bitmap& image, const IntRect& region,
                                std::span<const glm::ivec2> sizes) {
    // Filtering twice blurs, unless the first result is much the finer.
    constexpr int finer = 4;
    std::vector<Bitmap> octaves;
    premultiply(octaves.emplace_back(cropped(image, region)));
    std::vector<Bitmap> copies;
    for (const glm::ivec2 size : sizes) {
        std::size_t octave = 0;
        for (glm::ivec2 half = region.size() / 2; half.x >= finer * size.x && half.y >= finer * size.y;
             half /= 2) {
            if (++octave == octaves.size()) octaves.push_back(area_filtered(octaves.back(), half));
        }
        copies.push_back(size == region.size() ? octaves.front() : area_filtered(octaves[octave], size));
    }
    return copies;
}

Bitmap cropped(const Bitmap& image, const IntRect& region) {
    Bitmap part(region.size());
    for (int y = 0; y < part.size.y; ++y)
        std::copy_n(&image.at(region.min.x, region.min.y + y), part.size.x, &part.at(0, y));
    return part;
}

}  // namespace scenery
