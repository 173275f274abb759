#pragma once

#include <glm/vec2.hpp>

#include "renderer/draw/image_detail.h"
#include "renderer/geometry/rect.h"
#include "renderer/scene/image_asset.h"

// A 2D view has one level of detail for the whole frame, so it is chosen here and not for each pixel.

namespace scenery {

/// The mip level to sample. It is a whole number, which costs half of what trilinear does, except over a
/// quarter of each octave, where it moves on to the next level so that nothing pops.
[[nodiscard]] double level_of_detail(glm::dvec2 texels_per_pixel);

/// How region.frag filters a region of a sheet. Lengths are in the texels of `level`.
struct RegionSampling {
    int level = 0;
    Rect region;
    IntRect inner;  ///< The texels that lie wholly in the region.
    glm::dvec2 box{1};
};

[[nodiscard]] RegionSampling region_sampling(const IntRect& region, glm::dvec2 texels_per_pixel,
                                             Filter filter, ImageDetail detail = {});

}  // namespace scenery
