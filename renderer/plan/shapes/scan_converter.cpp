#include "renderer/plan/shapes/scan_converter.h"

#include <bit>
#include <cmath>
#include <utility>

#include "renderer/geometry/viewport.h"

namespace scenery {
namespace {

template <double (*Place)(int)>
constexpr std::array<float, samples_a_pixel> sample_places() {
    std::array<float, samples_a_pixel> places{};
    for (int index = 0; index < samples_a_pixel; ++index) places[index] = static_cast<float>(Place(index));
    return places;
}

constexpr double pixel_middle(int /*index*/) {
    return 0.5 + Viewport::edge_bias;
}

constexpr auto smooth_xs = sample_places<sample_x>();
constexpr auto smooth_ys = sample_places<sample_y>();
constexpr auto hard_places = sample_places<pixel_middle>();

using SampleCounts = std::array<std::int8_t, samples_a_pixel>;

SampleCounts sum_of(SampleCounts a, const SampleCounts b) {
    for (int sample = 0; sample < samples_a_pixel; ++sample)
        a[sample] = static_cast<std::int8_t>(a[sample] + b[sample]);
    return a;
}

/// Entry n has 1 for sample n and each one after it.
constexpr auto samples_from = [] {
    std::array<SampleCounts, samples_a_pixel + 1> steps{};
    for (int first = 0; first < samples_a_pixel; ++first)
        std::fill(steps[first].begin() + first, steps[first].end(), 1);
    return steps;
}();

/// `sense` for each sample whose row lies between `top` and `bottom`, and 0 for the others.
inline SampleCounts crossings_between(float top, float bottom, int sense, bool smooth) {
    const auto samples_above = [&](float y) {
        if (!smooth) return y > hard_places[0] ? samples_a_pixel : 0;
        return static_cast<int>((y - smooth_ys[0]) * samples_a_pixel + 1);
    };
    SampleCounts crossings = samples_from[samples_above(sense > 0 ? top : bottom)];
    const SampleCounts past = samples_from[samples_above(sense > 0 ? bottom : top)];
    for (int sample = 0; sample < samples_a_pixel; ++sample)
        crossings[sample] = static_cast<std::int8_t>(crossings[sample] - past[sample]);
    return crossings;
}

/// A bit for each of `flags`, which are 0 or 1.
SampleSet packed(const std::array<std::uint8_t, samples_a_pixel>& flags) {
    static_assert(std::endian::native == std::endian::little);
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(flags);
    constexpr std::uint64_t gather = 0x0102040810204080;
    return static_cast<SampleSet>((low * gather) >> 56 | (high * gather) >> 56 << 8);
}

}  // namespace

void ScanConverter::convert(const Polygons& polygons, const Transform& to_pixels, FillRule rule,
                            const IntRect& pixels, Mask& mask) {
    rule_ = rule;
    blocks_ = blocks_of(pixels);
    size_ = blocks_.size() * block_side;
    words_a_row_ = (blocks_.size().x + 63) / 64;
    touched_.resize(std::max(touched_.size(), static_cast<std::size_t>(words_a_row_) * blocks_.size().y));
    block_numbers_.resize(std::max(block_numbers_.size(), static_cast<std::size_t>(blocks_.area())));
    cell_blocks_.resize(1);
    cells_.resize(1);

    Transform to_blocks = to_pixels;
    to_blocks.origin -= glm::dvec2(blocks_.min * block_side);
    std::uint32_t first = 0;
    for (const std::uint32_t end : polygons.ends) {
        if (end == first) continue;
        glm::dvec2 from = to_blocks(polygons.points[end - 1]);
        for (; first < end; ++first) {
            const glm::dvec2 to = to_blocks(polygons.points[first]);
            add_edge(std::exchange(from, to), to);
        }
    }
    mask.clear();
    for (int row = 0; row < blocks_.size().y; ++row) sweep(row, mask);
}

void ScanConverter::add_edge(glm::dvec2 from, glm::dvec2 to) {
    const int sense = to.y > from.y ? 1 : -1;
    if (sense < 0) std::swap(from, to);
    const glm::dvec2 size = size_;
    const bool matters = from.y < to.y && to.y > 0 && from.y < size.y && std::min(from.x, to.x) < size.x;
    if (!matters) return;
    if (from.y >= 0 && to.y <= size.y && std::min(from.x, to.x) >= 0 && std::max(from.x, to.x) <= size.x) {
        add_clipped_edge(from, to, sense);
        return;
    }
    // In up to three pieces. What is left of the blocks winds round them as their left side does.
    const double slope = (to.x - from.x) / (to.y - from.y);
    if (!std::isfinite(slope)) return;
    const auto point_at = [&](double y) {
        const glm::dvec2 nearer = y - from.y < to.y - y ? from : to;
        return glm::dvec2(std::clamp(nearer.x + (y - nearer.y) * slope, 0.0, size.x), y);
    };
    std::array<double, 4> levels{std::max(from.y, 0.0), 0, 0, std::min(to.y, size.y)};
    const auto level_of = [&](double x) {
        return slope == 0 ? levels[0] : std::clamp(from.y + (x - from.x) / slope, levels[0], levels[3]);
    };
    levels[1] = level_of(slope > 0 ? 0 : size.x);
    levels[2] = level_of(slope > 0 ? size.x : 0);
    for (int piece = 0; piece < 3; ++piece) {
        if (levels[piece] >= levels[piece + 1]) continue;
        const double x = point_at((levels[piece] + levels[piece + 1]) / 2).x;
        if (x == 0) {
            add_clipped_edge({0, levels[piece]}, {0, levels[piece + 1]}, sense);
        } else if (x < size.x) {
            add_clipped_edge(point_at(levels[piece]), point_at(levels[piece + 1]), sense);
        }
    }
}

void ScanConverter::add_clipped_edge(glm::dvec2 top, glm::dvec2 bottom, int sense) {
    const glm::dvec2 way = bottom - top;
    const double slope = way.x / way.y;
    const double fall = way.y / way.x;
    const auto lean = static_cast<float>(std::clamp(slope, -1e30, 1e30));
    const int step = way.x > 0 ? 1 : -1;
    const int last_x = std::min(static_cast<int>(bottom.x), size_.x - 1);
    int x = std::min(static_cast<int>(top.x), size_.x - 1);
    int y = static_cast<int>(top.y);
    for (glm::dvec2 at = top; at.y < bottom.y;) {
        CellBlock& block = block_at(x, y);
        // A hidden block is crossed in one step a row.
        if (block.hidden)
            x = step > 0 ? std::min(x | (block_side - 1), last_x) : std::max(x & -block_side, last_x);
        const double floor = std::min(y + 1.0, bottom.y);
        const double wall = x + (step > 0 ? 1 : 0);
        const double level_at_wall = x == last_x ? floor : top.y + (wall - top.x) * fall;
        const bool goes_aside = level_at_wall < floor;
        const glm::dvec2 next = goes_aside ? glm::dvec2(wall, std::max(level_at_wall, at.y))
                                           : glm::dvec2(top.x + (floor - top.y) * slope, floor);
        const glm::dvec2 corner(x, y);
        if (block.hidden) {
            add_onward(cell_in(block, 0, y), static_cast<float>(at.y - y), static_cast<float>(next.y - y),
                       sense);
            if (!goes_aside) x = std::clamp(static_cast<int>(next.x), x & -block_side, x | (block_side - 1));
            x = step > 0 ? std::min(x, last_x) : std::max(x, last_x);
        } else {
            add_to_cell(cell_in(block, x, y), at - corner, next - corner, lean, sense);
        }
        at = next;
        x += goes_aside ? step : 0;
        y += goes_aside ? 0 : 1;
    }
}

// These two have no branch, so that each is done for all samples at once.

inline void ScanConverter::add_to_cell(Cell& cell, glm::vec2 top, glm::vec2 bottom, float slope,
                                       int sense) const {
    const float height = (bottom.y - top.y) * static_cast<float>(sense);
    cell.onward_mean += height;
    cell.own_mean += height * (1 - (top.x + bottom.x) / 2);
    const auto& xs = smooth_ ? smooth_xs : hard_places;
    const auto& ys = smooth_ ? smooth_ys : hard_places;
    const Windings crossings = crossings_between(top.y, bottom.y, sense, smooth_);
    Windings own = cell.own;
    Windings onward = cell.onward;
    for (int sample = 0; sample < samples_a_pixel; ++sample) {
        const auto is_right =
            static_cast<std::int8_t>(xs[sample] >= top.x + (ys[sample] - top.y) * slope ? -1 : 0);
        onward[sample] = static_cast<std::int8_t>(onward[sample] + crossings[sample]);
        own[sample] = static_cast<std::int8_t>(own[sample] + (crossings[sample] & is_right));
    }
    cell.own = own;
    cell.onward = onward;
}

inline void ScanConverter::add_onward(Cell& cell, float top, float bottom, int sense) const {
    cell.onward_mean += (bottom - top) * static_cast<float>(sense);
    cell.onward = sum_of(cell.onward, crossings_between(top, bottom, sense, smooth_));
}

inline ScanConverter::CellBlock& ScanConverter::block_at(int x, int y) {
    const auto column = static_cast<std::size_t>(x) / block_side;
    const auto row = static_cast<std::size_t>(y) / block_side;
    std::uint32_t& number = block_numbers_[row * blocks_.size().x + column];
    if (number == 0) {
        number = static_cast<std::uint32_t>(cell_blocks_.size());
        cell_blocks_.push_back(
            {.hidden = covered_.open_in_block(blocks_.min + glm::ivec2(column, row)) == 0});
        touched_[row * words_a_row_ + column / 64] |= std::uint64_t{1} << column % 64;
    }
    return cell_blocks_[number];
}

inline ScanConverter::Cell& ScanConverter::cell_in(CellBlock& block, int x, int y) {
    const int pixel = (y & (block_side - 1)) * block_side + (x & (block_side - 1));
    std::uint32_t& cell = block.cells[pixel];
    if (cell == 0) {
        cell = static_cast<std::uint32_t>(cells_.size());
        cells_.emplace_back();
        block.used |= static_cast<PixelSet>(1U << pixel);
    }
    return cells_[cell];
}

void ScanConverter::RowSweep::pass(const Cell& cell) {
    windings = sum_of(windings, cell.onward);
    mean += cell.onward_mean;
}

void ScanConverter::sweep(int row, Mask& mask) {
    std::array<RowSweep, block_side> rows;
    int done = 0;
    const auto add_up_to = [&](int end) {
        const auto all_have = [&](float area) {
            return std::ranges::all_of(rows, [&](const RowSweep& each) { return each.part.area == area; });
        };
        if (done == end || all_have(0)) return;
        if (all_have(1)) {
            mask.add_solid(blocks_.min.y + row, blocks_.min.x + done, blocks_.min.x + end);
            return;
        }
        MaskBlock block;
        for (int y = 0; y < block_side; ++y) block.fill(y * block_side, (y + 1) * block_side, rows[y].part);
        mask.add(blocks_.min.y + row, blocks_.min.x + done, blocks_.min.x + end, block);
    };
    for (int word = 0; word < words_a_row_; ++word) {
        std::uint64_t bits = std::exchange(touched_[static_cast<std::size_t>(row) * words_a_row_ + word], 0);
        for (; bits != 0; bits &= bits - 1) {
            const int column = word * 64 + std::countr_zero(bits);
            add_up_to(column);
            std::uint32_t& number = block_numbers_[static_cast<std::size_t>(row) * blocks_.size().x + column];
            mask.add(blocks_.min.y + row, blocks_.min.x + column, blocks_.min.x + column + 1,
                     sweep_block(cell_blocks_[std::exchange(number, 0)], rows));
            done = column + 1;
        }
    }
    add_up_to(blocks_.size().x);
}

MaskBlock ScanConverter::sweep_block(const CellBlock& cells, std::array<RowSweep, block_side>& rows) const {
    MaskBlock block;
    for (int y = 0; y < block_side; ++y) {
        RowSweep& row = rows[y];
        int done = y * block_side;
        for (unsigned left = cells.used & 15U << done; left != 0; left &= left - 1) {
            const int pixel = std::countr_zero(left);
            const Cell& cell = cells_[cells.cells[pixel]];
            if (!cells.hidden) {
                block.fill(done, pixel, row.part);
                block.set(pixel, part_of(sum_of(row.windings, cell.own), row.mean + cell.own_mean));
            }
            row.pass(cell);
            done = pixel + 1;
            if ((left >> done & 1) == 0) row.part = part_beyond_edges(row);
        }
        if (!cells.hidden) block.fill(done, (y + 1) * block_side, row.part);
    }
    return block;
}

inline PixelPart ScanConverter::part_beyond_edges(const RowSweep& row) const {
    const std::int8_t winding = row.windings[0];
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(row.windings);
    const bool is_even_throughout = low == high && low == std::rotl(low, 8) &&
                                    std::abs(row.mean - static_cast<float>(winding)) < least_area;
    if (!is_even_throughout) return part_of(row.windings, row.mean);
    return (rule_ == FillRule::nonzero ? winding : winding & 1) != 0 ? PixelPart{1, all_samples}
                                                                     : PixelPart{};
}

PixelPart ScanConverter::part_of(const Windings& windings, float mean) const {
    const int below = static_cast<int>(mean) - (mean < 0 ? 1 : 0);
    const auto deciding_bits = static_cast<std::uint8_t>(rule_ == FillRule::nonzero ? 0xff : 1);
    std::array<std::uint8_t, samples_a_pixel> inside;
    std::array<std::uint8_t, samples_a_pixel> strays;
    for (int sample = 0; sample < samples_a_pixel; ++sample) {
        inside[sample] = (windings[sample] & deciding_bits) != 0 ? 1 : 0;
        strays[sample] = static_cast<std::uint8_t>(windings[sample] - static_cast<std::int8_t>(below)) & 0xfe;
    }
    const SampleSet samples = packed(inside);
    const auto [low_strays, high_strays] = std::bit_cast<std::array<std::uint64_t, 2>>(strays);
    // If the pixel holds only the two windings next to the mean, the mean says how much it has of each.
    const float share = mean - static_cast<float>(below);
    const float area = smooth_ && (low_strays | high_strays) == 0
                           ? ((below & deciding_bits) != 0 ? 1 - share : 0) +
                                 (((below + 1) & deciding_bits) != 0 ? share : 0)
                           : static_cast<float>(std::popcount(samples)) / samples_a_pixel;
    if (area < least_area) return {};
    return area > nearly_all ? PixelPart{1, all_samples} : PixelPart{area, samples};
}

}  // namespace scenery
