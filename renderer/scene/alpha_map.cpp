#include "renderer/scene/alpha_map.h"

#include <algorithm>
#include <cmath>

namespace scenery {
namespace {

/// Holds each distance to one more than those of the neighbours that come before it, in reading order.
void limit_by_earlier_neighbours(AlphaDistances& distances) {
    const int width = distances.size.x;
    std::int8_t* cell = distances.cells.data();
    for (int y = 0; y < distances.size.y; ++y) {
        for (int x = 0; x < width; ++x, ++cell) {
            const int sign = *cell < 0 ? -1 : 1;
            int nearest = INT8_MAX;
            const auto meet = [&](int offset) { nearest = std::min(nearest, sign * cell[offset]); };
            if (x > 0) meet(-1);
            if (y > 0) meet(-width);
            if (y > 0 && x > 0) meet(-width - 1);
            if (y > 0 && x + 1 < width) meet(-width + 1);
            *cell = static_cast<std::int8_t>(sign * std::min(sign * *cell, std::max(nearest, 0) + 1));
        }
    }
}

}  // namespace

int AlphaDistances::needed_for(double reach) const {
    return 1 + static_cast<int>(std::min<double>(std::ceil(std::ldexp(reach, -cell_shift)), INT8_MAX));
}

bool AlphaDistances::is_opaque(const IntRect& pixels) const {
    const IntRect area{pixels.min >> cell_shift, ((pixels.max - 1) >> cell_shift) + 1};
    for (int y = area.min.y; y < area.max.y; ++y) {
        const std::int8_t* row = &cells[static_cast<std::size_t>(y) * size.x];
        for (int x = area.min.x; x < area.max.x; x += row[x]) {
            if (row[x] <= 0) return false;
        }
    }
    return true;
}

AlphaMap::AlphaMap(const Bitmap& bitmap) : size_(bitmap.size), cell_shift_(0) {
    constexpr std::int64_t most_cells = 4 << 20;
    for (; std::int64_t{size_.x} * size_.y > most_cells; ++cell_shift_) size_ = (size_ + 1) / 2;
    inks_.assign((static_cast<std::size_t>(size_.x) * size_.y + 3) / 4, 0);

    std::vector<std::uint8_t> least;
    std::vector<std::uint8_t> most;
    std::size_t cell = 0;
    for (int row = 0; row < size_.y; ++row) {
        least.assign(size_.x, 255);
        most.assign(size_.x, 0);
        for (int y = row << cell_shift_; y < std::min((row + 1) << cell_shift_, bitmap.size.y); ++y) {
            for (int x = 0; x < bitmap.size.x; ++x) {
                const int column = x >> cell_shift_;
                least[column] = std::min(least[column], bitmap.at(x, y).a);
                most[column] = std::max(most[column], bitmap.at(x, y).a);
            }
        }
        for (int column = 0; column < size_.x; ++column, ++cell) {
            const auto ink = static_cast<unsigned>(ink_between(least[column], most[column]));
            inks_[cell / 4] |= static_cast<std::uint8_t>(ink << cell % 4 * 2);
        }
    }
}

bool AlphaMap::shows(glm::ivec2 pixel) const {
    const glm::ivec2 cell = pixel >> cell_shift_;
    return ink_of(static_cast<std::size_t>(cell.y) * size_.x + cell.x) > Ink::faint;
}

const AlphaDistances& AlphaMap::distances() const {
    std::call_once(measured_, [&] { distances_ = measure(); });
    return distances_;
}

AlphaMap::Ink AlphaMap::ink_between(int least_alpha, int most_alpha) {
    constexpr int faintest_to_see = 16;
    if (most_alpha < faintest_to_see) return most_alpha == 0 ? Ink::clear : Ink::faint;
    return least_alpha == 255 ? Ink::opaque : Ink::translucent;
}

AlphaDistances AlphaMap::measure() const {
    AlphaDistances distances{size_, cell_shift_,
                             std::vector<std::int8_t>(static_cast<std::size_t>(size_.x) * size_.y)};
    for (std::size_t cell = 0; cell < distances.cells.size(); ++cell) {
        if (ink_of(cell) == Ink::opaque) distances.cells[cell] = INT8_MAX;
        if (ink_of(cell) == Ink::clear) distances.cells[cell] = -INT8_MAX;
    }
    for (int pass = 0; pass < 2; ++pass) {
        limit_by_earlier_neighbours(distances);
        std::ranges::reverse(distances.cells);
    }
    return distances;
}

}  // namespace scenery
