#include "renderer/plan/sprites.h"

#include <algorithm>
#include <cmath>

#include "cache/hash.h"

namespace scenery {

int side_at_level(int side, int level) {
    return static_cast<int>(std::ceil(side * std::exp2(level / -2.0)));
}

glm::ivec2 size_to_sample(glm::ivec2 size, glm::dvec2 pixels_across) {
    for (int axis = 0; axis < 2; ++axis) {
        const double levels = 2 * std::log2(size[axis] / pixels_across[axis]) + 1e-6;
        size[axis] = side_at_level(size[axis], static_cast<int>(std::clamp(levels, 0.0, 64.0)));
    }
    return size;
}

std::uint64_t content_key(const ImageAsset& image, const IntRect& region) {
    std::uint64_t key = image.hash;
    for (const int edge : {region.min.x, region.min.y, region.max.x, region.max.y})
        key = hash_combine(key, static_cast<std::uint64_t>(edge));
    return key;
}

void SpritePicture::sample_at(glm::ivec2 size) {
    if (std::ranges::find(sampled_sizes, size) == sampled_sizes.end()) sampled_sizes.push_back(size);
}

}  // namespace scenery
