#include "renderer/plan/shapes/mask.h"

#include <bit>
#include <cmath>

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

/// What a stretch of one axis covers of each pixel.
class AxisCover {
public:
    AxisCover(const Rect& box, const IntRect& within, int axis) {
        const auto snapped = [&](double edge) {
            edge = std::clamp<double>(edge, within.min[axis], within.max[axis]);
            const double whole = std::floor(edge + 0.5);
            return std::abs(edge - whole) < least_area ? whole : edge;
        };
        const double low = snapped(box.min[axis]);
        const double high = snapped(box.max[axis]);
        touched = {static_cast<int>(low), static_cast<int>(std::ceil(high))};
        whole = {static_cast<int>(std::ceil(low)), static_cast<int>(high)};
        first_ = part_between(low - touched.x, high - touched.x, axis);
        last_ = part_between(low - (touched.y - 1), high - (touched.y - 1), axis);
    }

    [[nodiscard]] PixelPart at(int pixel) const {
        if (pixel < touched.x || pixel >= touched.y) return {};
        if (pixel == touched.x) return first_;
        return pixel == touched.y - 1 ? last_ : PixelPart{1, all_samples};
    }

    glm::ivec2 touched{0};  ///< The first pixel, and the end.
    glm::ivec2 whole{0};

private:
    [[nodiscard]] static PixelPart part_between(double from, double to, int axis) {
        PixelPart part{static_cast<float>(std::min(to, 1.0) - std::max(from, 0.0))};
        for (int sample = 0; sample < samples_a_pixel; ++sample) {
            const double place = axis == 0 ? sample_x(sample) : sample_y(sample);
            part.samples |= static_cast<SampleSet>((place >= from && place < to ? 1U : 0U) << sample);
        }
        return part;
    }

    PixelPart first_;
    PixelPart last_;
};

MaskBlock rim_block(const AxisCover& across, const AxisCover& down, int column, int row) {
    MaskBlock block;
    for (int y = 0; y < block_side; ++y) {
        const PixelPart high = down.at(row * block_side + y);
        for (int x = 0; x < block_side; ++x) {
            const PixelPart wide = across.at(column * block_side + x);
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

const MaskBlock& MaskBlock::full() {
    static const MaskBlock block = [] {
        MaskBlock made;
        made.areas.fill(1);
        made.samples.fill(all_samples);
        return made;
    }();
    return block;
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
    int empty = 0;
    int full = 0;
    for (const float area : block.areas) {
        empty += area == 0 ? 1 : 0;
        full += area == 1 ? 1 : 0;
    }
    if (full == block_pixels) {
        add_solid(row, first, end);
    } else if (empty < block_pixels) {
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
            MaskBlock block = band.block_of(run);
            if (has_begun && other->block != MaskRun::solid) {
                for (int pixel = 0; pixel < block_pixels; ++pixel)
                    block.set(pixel,
                              cut_part(block.at(pixel), shape.block_of(*other).at(pixel), keeps_inside));
            } else if (has_begun != keeps_inside) {
                continue;
            }
            cut.add(run.row, first, end, block);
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
    for (int row = blocks.min.y; row < blocks.max.y; ++row) {
        const auto add = [&](int first, int end) {
            if (first < end) mask.add(row, first, end, rim_block(across, down, first, row));
        };
        add(blocks.min.x, blocks.min.x + 1);
        if (row == blocks.min.y || row == blocks.max.y - 1) add(blocks.min.x + 1, blocks.max.x - 1);
        add(std::max(blocks.max.x - 1, blocks.min.x + 1), blocks.max.x);
    }
    return whole;
}

}  // namespace scenery
