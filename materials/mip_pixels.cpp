#include "materials/mip_pixels.h"

#include <utility>

namespace scenery {
namespace {

bool halves_evenly(glm::ivec2 size) {
    return (size.x % 2 == 0 || size.x == 1) && (size.y % 2 == 0 || size.y == 1);
}

}  // namespace

MipPixels repeating_mips(Bitmap base) {
    // Levels are filtered from one source once that is cheap, as each further filtering blurs a little.
    constexpr std::size_t cheap_source_texels = 1 << 18;
    MipPixels mips{std::move(base), {}};
    const glm::ivec2 size = mips.base.size;
    Bitmap reduced;
    const Bitmap* source = &mips.base;
    for (int level = 1; level < mip_count(size); ++level) {
        const bool in_tail = !mips.tail.empty() || !halves_evenly(mip_size(size, level - 1));
        const bool is_next_source = source->pixels.size() > cheap_source_texels;
        if (!in_tail && !is_next_source) continue;
        Bitmap filtered = area_filtered(*source, mip_size(size, level));
        if (in_tail) mips.tail.push_back(filtered);
        if (!is_next_source) continue;
        reduced = std::move(filtered);
        source = &reduced;
    }
    return mips;
}

MipPixels aligned_mips(Bitmap base) {
    MipPixels mips{std::move(base), {}};
    while (mips.first_tail_level() > 1)
        mips.tail.push_back(halved(mips.tail.empty() ? mips.base : mips.tail.back()));
    return mips;
}

}  // namespace scenery
