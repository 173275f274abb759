#pragma once

#include <vector>

#include "materials/bitmap.h"

namespace scenery {

/// A texture's pixels: level 0, and the last levels of its mip chain. The GPU makes those between.
struct MipPixels {
    Bitmap base;
    std::vector<Bitmap> tail;
    bool mipmapped = true;  ///< Otherwise there is only `base`.

    [[nodiscard]] int first_tail_level() const {
        return mip_count(base.size) - static_cast<int>(tail.size());
    }
};

/// For a picture that repeats. The tail is every level past the first odd-sized one, area-filtered, since
/// drivers make those from uneven samples, which turns equal joints unequal.
[[nodiscard]] MipPixels repeating_mips(Bitmap base);

/// For a sheet of regions. The tail is every level, and a texel of level n is the mean of an aligned square
/// of side 2^n, so that a shader can tell which texels lie wholly in a region.
[[nodiscard]] MipPixels aligned_mips(Bitmap base);

}  // namespace scenery
