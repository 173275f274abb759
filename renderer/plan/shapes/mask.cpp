#include "renderer/plan/shapes/mask.h"

#include <bit>
#include <cmath>
#include <glm/common.hpp>

namespace scenery {
namespace {

/// A band lies along the shape's edge on the side that is kept, so there it wins every doubt.
PixelPart cut_part(PixelPart band, PixelPart shape, bool keeps_inside) {
    const PixelPart kept{keeps_inside ? shape.area : 1 - shape.area,
                         static_cast<SampleSet>(keeps_inside ? shape.samples : ~shape.samples)};
    const PixelPart lost{1 - kept.area, static_cast<SampleSet>(~kept.samples)};
    const float area = std::min(band.area - shared_area(band, lost), kept.area);
    return area < least_area ? PixelPart{}
                             : PixelPart{area, static_cast<SampleSet>(band.samples & kept.samples)};
}

MaskBlock cut_block(const MaskBlock& band, const MaskBlock& shape, bool keeps_inside) {
    MaskBlock cut;
    for (int pixel = 0; pixel < block_pixels; ++pixel)
        cut.set(pixel, cut_part(band.at(pixel), shape.at(pixel), keeps_inside));
    return cut;
}

/// One of the sixteen columns or rows of a pixel, each of which holds one sample.
struct SampleLane {
    double place = 1;  ///< Of its sample.
    SampleSet own = 0;
    SampleSet before = 0;  ///< Those of the earlier lanes.
};

template <double (*Place)(int)>
constexpr std::array<SampleLane, samples_a_pixel + 1> sample_lanes() {
    std::array<SampleLane, samples_a_pixel + 1> lanes{};
    for (int sample = 0; sample < samples_a_pixel; ++sample)
        lanes[static_cast<std::size_t>(Place(sample) * samples_a_pixel)] = {
            Place(sample), static_cast<SampleSet>(1U << sample)};
    for (int lane = 0; lane < samples_a_pixel; ++lane)
        lanes[lane + 1].before = lanes[lane].before | lanes[lane].own;
    return lanes;
}

/// `place` is from 0 to 1.
SampleSet samples_before(double place, int axis) {
    static constexpr std::array lanes{sample_lanes<sample_x>(), sample_lanes<sample_y>()};
    const SampleLane& lane = lanes[axis][static_cast<std::size_t>(place * samples_a_pixel)];
    return lane.before | (lane.place < place ? lane.own : 0);
}

/// What a stretch of one axis covers of each pixel.
class AxisCover {
public:
    AxisCover(const Rect& box, const IntRect& within, int axis) {
        // Nothing is negative once it is clamped, so a cast rounds down, and faster than `std::floor`.
        const auto snapped = [&](double edge) {
            edge = std::clamp<double>(edge, within.min[axis], within.max[axis]);
            const double nearest = static_cast<int>(edge + least_area);
            return edge - nearest < least_area ? nearest : edge;
        };
        const auto rounded_up = [](double edge) { return static_cast<int>(edge + (1 - least_area / 2)); };
        const double low = snapped(box.min[axis]);
        const double high = snapped(box.max[axis]);
        touched = {static_cast<int>(low), rounded_up(high)};
        whole = {rounded_up(low), static_cast<int>(high)};
        first_ = part_between(low - touched.x, high - touched.x, axis);
        last_ = part_between(low - (touched.y - 1), high - (touched.y - 1), axis);
    }

    /// One that is `touched`.
    [[nodiscard]] PixelPart at(int pixel) const {
        if (pixel == touched.x) return first_;
        return pixel == touched.y - 1 ? last_ : PixelPart{1, all_samples};
    }

    glm::ivec2 touched{0};  ///< The first pixel, and the end.
    glm::ivec2 whole{0};

private:
    [[nodiscard]] static PixelPart part_between(double from, double to, int axis) {
        from = std::clamp(from, 0.0, 1.0);
        to = std::clamp(to, 0.0, 1.0);
        return {static_cast<float>(to - from),
                static_cast<SampleSet>(samples_before(to, axis) & ~samples_before(from, axis))};
    }

    PixelPart first_;
    PixelPart last_;
};

MaskBlock rim_block(const AxisCover& across, const AxisCover& down, int column, int row) {
    MaskBlock block;
    const glm::ivec2 corner = glm::ivec2(column, row) * block_side;
    const glm::ivec2 xs = glm::clamp(across.touched - corner.x, 0, block_side);
    const glm::ivec2 ys = glm::clamp(down.touched - corner.y, 0, block_side);
    for (int y = ys.x; y < ys.y; ++y) {
        const PixelPart high = down.at(corner.y + y);
        for (int x = xs.x; x < xs.y; ++x) {
            const PixelPart wide = across.at(corner.x + x);
            if (wide.area == 1 && high.area == 1) continue;
            block.set(y * block_side + x,
                      {wide.area * high.area, static_cast<SampleSet>(wide.samples & high.samples)});
        }
    }
    return block;
}

}  // namespace

float shared_area(PixelPart a, PixelPart b) {
    const float least = std::max(a.area + b.area - 1, 0.0F);
    const float most = std::min(a.area, b.area);
    if (a.samples == b.samples && std::abs(a.area - b.area) < 2 * least_area) return most;
    const int both = std::popcount(static_cast<SampleSet>(a.samples & b.samples));
    // Rounding can put a sample on both sides of an edge that two shapes share.
    if (both == 0 || (both == 1 && std::abs(a.area + b.area - 1) < 1 - nearly_all)) return least;
    const int fewer = std::min(std::popcount(a.samples), std::popcount(b.samples));
    return std::max(least, most * static_cast<float>(both) / static_cast<float>(fewer));
}

void Mask::add_solid(int row, int first, int end) {
    if (!runs.empty() && runs.back().block == MaskRun::solid && runs.back().row == row &&
        runs.back().end == first) {
        runs.back().end = end;
    } else {
        runs.push_back({row, first, end});
    }
}

void Mask::add(int row, int first, int end, const MaskBlock& block) {
    if (block.whole == all_pixels) {
        add_solid(row, first, end);
    } else if ((block.whole | block.partial) != 0) {
        runs.push_back({row, first, end, static_cast<std::uint32_t>(blocks.size())});
        blocks.push_back(block);
    }
}

Mask cut_mask(const Mask& band, const Mask& shape, bool keeps_inside) {
    Mask cut;
    auto other = shape.runs.begin();
    for (const MaskRun& run : band.runs) {
        for (int first = run.first, end = 0; first < run.end; first = end) {
            while (other != shape.runs.end() &&
                   std::pair(other->row, other->end) <= std::pair(run.row, first))
                ++other;
            const bool is_in_row = other != shape.runs.end() && other->row == run.row;
            const bool has_begun = is_in_row && other->first <= first;
            end = is_in_row ? std::min(run.end, has_begun ? other->end : other->first) : run.end;
            if (has_begun && other->block != MaskRun::solid) {
                cut.add(run.row, first, end,
                        cut_block(band.block_of(run), shape.block_of(*other), keeps_inside));
            } else if (has_begun == keeps_inside) {
                cut.add(run.row, first, end, band.block_of(run));
            }
        }
    }
    return cut;
}

IntRect mask_rim(const Rect& box, const IntRect& within, Mask& mask) {
    mask.clear();
    const AxisCover across(box, within, 0);
    const AxisCover down(box, within, 1);
    const IntRect touched{{across.touched.x, down.touched.x}, {across.touched.y, down.touched.y}};
    const IntRect whole{{across.whole.x, down.whole.x}, {across.whole.y, down.whole.y}};
    if (touched.empty() || touched == whole) return whole;
    const IntRect blocks = blocks_of(touched);
    std::size_t last_row_start = 0;
    for (int row = blocks.min.y; row < blocks.max.y; ++row) {
        const std::size_t start = mask.runs.size();
        const auto add = [&](int first, int end) {
            if (first < end) mask.add(row, first, end, rim_block(across, down, first, row));
        };
        if (row > blocks.min.y + 1 && row < blocks.max.y - 1) {
            for (std::size_t index = last_row_start; index < start; ++index) {
                const MaskRun above = mask.runs[index];
                mask.runs.push_back({row, above.first, above.end, above.block});
            }
        } else {
            add(blocks.min.x, blocks.min.x + 1);
            if (row == blocks.min.y || row == blocks.max.y - 1) add(blocks.min.x + 1, blocks.max.x - 1);
            add(std::max(blocks.max.x - 1, blocks.min.x + 1), blocks.max.x);
        }
        last_row_start = start;
    }
    return whole;
}

}  // namespace scenery
