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

/// A bit for each pixel of a block, row by row.
using PixelSet = std::uint16_t;
inline constexpr PixelSet all_pixels = 0xffff;

struct MaskBlock {
    PixelSet whole = 0;
    PixelSet partial = 0;
    std::array<SampleSet, block_pixels> samples{};  ///< Only of the partial pixels, as are the areas.
    std::array<float, block_pixels> areas{};

    [[nodiscard]] PixelPart at(int pixel) const {
        if ((whole >> pixel & 1) != 0) return {1, all_samples};
        return (partial >> pixel & 1) != 0 ? PixelPart{areas[pixel], samples[pixel]} : PixelPart{};
    }
    /// Once for each pixel.
    void set(int pixel, PixelPart part) {
        whole |= static_cast<PixelSet>((part.area == 1 ? 1U : 0U) << pixel);
        partial |= static_cast<PixelSet>((part.area != 1 && part.area != 0 ? 1U : 0U) << pixel);
        areas[pixel] = part.area;
        samples[pixel] = part.samples;
    }
    /// The pixels from `first` to just before `end`.
    void fill(int first, int end, PixelPart part) {
        if (part.area == 1) {
            whole |= static_cast<PixelSet>((1U << end) - (1U << first));
        } else if (part.area != 0) {
            for (int pixel = first; pixel < end; ++pixel) set(pixel, part);
        }
    }
};

inline constexpr MaskBlock full_block{.whole = all_pixels};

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
        return run.block == MaskRun::solid ? full_block : blocks[run.block];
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
