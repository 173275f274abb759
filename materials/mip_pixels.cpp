#include "materials/mip_pixels.h"

#include <utility>

namespace scenery {
namespace {

bool halves_evenly(glm::ivec2 size) {
    return (size.x % 2 == 0 || size.x == 1) && (size.y % 2 == 0 || size.y == 1);
}

}  // namespace

MipPixels repeating_mips(Bitmap base) {
    // Levels are filtered from one source while that is cheap, as each further filtering blurs a little.
    constexpr std::size_t most_source_texels = 1 << 16;
    MipPixels mips{std::move(base), {}};
    Bitmap reduced;
    const Bitmap* source = &mips.base;
    for (int level = 1; level < mip_count(mips.base.size); ++level) {
        if (mips.tail.empty() && halves_evenly(source->size)) {
            reduced = halved(*source);
            source = &reduced;
            continue;
        }
        mips.tail.push_back(area_filtered(*source, mip_size(mips.base.size, level)));
        if (source->pixels.size() > most_source_texels) {
            reduced = mips.tail.back();
            source = &reduced;
        }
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
