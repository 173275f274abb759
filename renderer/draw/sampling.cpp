#include "renderer/draw/sampling.h"

#include <cmath>
#include <glm/common.hpp>

namespace scenery {
namespace {

IntRect texels_inside(const IntRect& region, int level) {
    return {(region.min + ((1 << level) - 1)) >> level, region.max >> level};
}

}  // namespace

double level_of_detail(glm::dvec2 texels_per_pixel) {
    // The last quarter: any earlier, and the coarser level would blur more than trilinear filtering does.
    constexpr double blend_over = 0.25;
    const double octaves =
        std::log2(std::max({std::abs(texels_per_pixel.x), std::abs(texels_per_pixel.y), 1.0}));
    const double whole = std::floor(octaves);
    return whole + std::max(0.0, 1 - (whole + 1 - octaves) / blend_over);
}

RegionSampling region_sampling(const IntRect& region, glm::dvec2 texels_per_pixel, Filter filter,
                               ImageDetail detail) {
    // With fewer inner texels, those at the region's edge, which are left out, would weigh too much.
    constexpr int fewest_inner_texels = 4;
    constexpr double widest_box = 32;

    texels_per_pixel = glm::abs(texels_per_pixel);
    const double finest = std::min(texels_per_pixel.x, texels_per_pixel.y);
    int level = detail.first_level;
    while (detail.mipmapped && std::ldexp(2.0, level) <= finest) {
        const glm::ivec2 next = texels_inside(region, level + 1).size();
        if (std::min(next.x, next.y) < fewest_inner_texels) break;
        ++level;
    }
    const double texel = std::ldexp(1.0, level);
    RegionSampling sampling{level,
                            {glm::dvec2(region.min) / texel, glm::dvec2(region.max) / texel},
                            texels_inside(region, level)};
    for (int axis = 0; axis < 2; ++axis) {
        const double footprint = texels_per_pixel[axis] / texel;
        sampling.box[axis] =
            filter == Filter::nearest && footprint <= 1 && level == 0
                ? 0
                : std::min({std::max(footprint, 1.0), sampling.region.size()[axis], widest_box});
    }
    return sampling;
}

}  // namespace scenery
