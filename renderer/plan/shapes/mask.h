#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "renderer/geometry/rect.h"

// Which parts of which pixels a shape covers. Areas are exact; samples say only where in the pixel they lie.

namespace scenery {

/// Edges are handled in square blocks of this many pixels a side, counted from the picture's corner.
inline constexpr int block_side = 4;
inline constexpr int block_pixels = block_side * block_side;
inline constexpr int samples_a_pixel = 16;

/// A bit for each of a pixel's samples.
using SampleSet = std::uint16_t;
inline constexpr SampleSet all_samples = 0xffff;

/// Sample `index` has a row and a column of the pixel to itself, and lies on no round number.
[[nodiscard]] constexpr double sample_y(int index) {
    return (index + 0.5171) / samples_a_pixel;
}
[[nodiscard]] constexpr double sample_x(int index) {
    return ((index * 5 + 2) % samples_a_pixel + 0.4313 + 0.0093 * index) / samples_a_pixel;
}

/// Less than this is nothing, and within `nearly_all` of a whole pixel is that: both are under two levels.
inline constexpr float least_area = 0.001F;
inline constexpr float nearly_all = 0.993F;

/// A part of one pixel.
struct PixelPart {
    float area = 0;
    SampleSet samples = 0;
};

/// The area that two parts share. Where their samples cannot tell, they are taken to lie apart, as shapes
/// that abut do.
[[nodiscard]] float shared_area(PixelPart a, PixelPart b);

/// Row by row.
struct MaskBlock {
    std::array<float, block_pixels> areas{};
    std::array<SampleSet, block_pixels> samples{};

    [[nodiscard]] PixelPart at(int pixel) const { return {areas[pixel], samples[pixel]}; }
    void set(int pixel, PixelPart part) {
        areas[pixel] = part.area;
        samples[pixel] = part.samples;
    }
    [[nodiscard]] static const MaskBlock& full();
};

/// Blocks side by side that are all alike.
struct MaskRun {
    static constexpr std::uint32_t solid = UINT32_MAX;

    int row = 0;
    int first = 0;
    int end = 0;
    std::uint32_t block = solid;  ///< Indexes `Mask::blocks`.

    [[nodiscard]] IntRect pixels() const {
        return {glm::ivec2(first, row) * block_side, glm::ivec2(end, row + 1) * block_side};
    }
};

struct Mask {
    std::vector<MaskRun> runs;  ///< In reading order.
    std::vector<MaskBlock> blocks;

    [[nodiscard]] const MaskBlock& block_of(const MaskRun& run) const {
        return run.block == MaskRun::solid ? MaskBlock::full() : blocks[run.block];
    }
    void add_solid(int row, int first, int end);
    /// An empty block adds nothing, and a full one is solid.
    void add(int row, int first, int end, const MaskBlock& block);
    void clear() {
        runs.clear();
        blocks.clear();
    }
};

/// The blocks that hold `pixels`.
[[nodiscard]] inline IntRect blocks_of(const IntRect& pixels) {
    return {pixels.min / block_side, (pixels.max + block_side - 1) / block_side};
}

/// What of `band` lies inside `shape`, or else outside it.
[[nodiscard]] Mask cut_mask(const Mask& band, const Mask& shape, bool keeps_inside);

/// The pixels that an upright `box`, in pixels, covers only in part, as far as they are `within`. Returns
/// those that it covers wholly.
IntRect mask_rim(const Rect& box, const IntRect& within, Mask& mask);

}  // namespace scenery
