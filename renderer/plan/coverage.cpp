#include "renderer/plan/coverage.h"

#include <bit>

namespace scenery {
namespace {

/// The bits of word column `column` that lie in `box`.
std::uint64_t column_mask(const IntRect& box, int column) {
    const int first = std::max(box.min.x - column * 64, 0);
    const int end = std::min(box.max.x - column * 64, 64);
    return (~std::uint64_t{0} >> (64 - (end - first))) << first;
}

}  // namespace

Coverage::Coverage(glm::ivec2 size) : height_((size.y + 3) & ~3), words_(column_start((size.x + 63) / 64)) {
    const glm::ivec2 padded{(size.x + 3) & ~3, height_};
    cover({{size.x, 0}, padded});
    cover({{0, size.y}, padded});
}

IntRect Coverage::open_part(const IntRect& box) const {
    if (box.empty() || largest_.contains(box)) return {};
    IntRect open{box.max, box.min};
    for (int column = box.min.x / 64; column * 64 < box.max.x; ++column) {
        const std::uint64_t* words = &words_[column_start(column)];
        const std::uint64_t mask = column_mask(box, column);
        std::uint64_t covered_in_every_row = mask;
        for (int y = box.min.y; y < box.max.y; ++y) covered_in_every_row &= words[y];
        const std::uint64_t open_bits = mask & ~covered_in_every_row;
        if (open_bits == 0) continue;

        int top = box.min.y;
        int bottom = box.max.y;
        while (top < open.min.y && (~words[top] & mask) == 0) ++top;
        while (bottom > open.max.y && (~words[bottom - 1] & mask) == 0) --bottom;
        open = open.united({{column * 64 + std::countr_zero(open_bits), top},
                            {column * 64 + 64 - std::countl_zero(open_bits), bottom}});
    }
    return open.empty() ? IntRect{} : open;
}

void Coverage::list_open(const IntRect& box, std::vector<IntRect>& boxes) const {
    if (box.empty()) return;
    // For each row, where it differs from the one above.
    std::vector<std::uint64_t> changes(box.size().y);
    changes.front() = 1;
    for (int column = box.min.x / 64; column * 64 < box.max.x; ++column) {
        const std::uint64_t* words = &words_[column_start(column) + box.min.y];
        const std::uint64_t mask = column_mask(box, column);
        for (std::size_t row = 1; row < changes.size(); ++row)
            changes[row] |= (words[row] ^ words[row - 1]) & mask;
    }

    // Each box reaches the bottom until a row fails to continue it.
    std::vector<std::size_t> above;
    std::vector<std::size_t> continued;
    for (int y = box.min.y; y < box.max.y; ++y) {
        if (changes[y - box.min.y] == 0) continue;
        for (const std::size_t index : above) boxes[index].max.y = y;
        auto candidate = above.begin();
        for (int x = next_in_row(y, box.min.x, box.max.x, false); x < box.max.x;) {
            const int end = next_in_row(y, x, box.max.x, true);
            while (candidate != above.end() && boxes[*candidate].min.x < x) ++candidate;
            const bool goes_on =
                candidate != above.end() && boxes[*candidate].min.x == x && boxes[*candidate].max.x == end;
            continued.push_back(goes_on ? *candidate : boxes.size());
            if (!goes_on) boxes.push_back({{x, y}, {end, y}});
            boxes[continued.back()].max.y = box.max.y;
            x = next_in_row(y, end, box.max.x, false);
        }
        std::swap(above, continued);
        continued.clear();
    }
}

int Coverage::next_in_row(int y, int x, int end, bool covered) const {
    for (; x < end; x = (x / 64 + 1) * 64) {
        const std::uint64_t word = words_[column_start(x / 64) + y];
        if (const std::uint64_t found = (covered ? word : ~word) >> x % 64; found != 0)
            return std::min(x + std::countr_zero(found), end);
    }
    return end;
}

void Coverage::cover(const IntRect& box) {
    if (box.empty()) return;
    if (box.area() > largest_.area()) largest_ = box;
    for (int column = box.min.x / 64; column * 64 < box.max.x; ++column) {
        std::uint64_t* words = &words_[column_start(column)];
        const std::uint64_t mask = column_mask(box, column);
        for (int y = box.min.y; y < box.max.y; ++y) words[y] |= mask;
    }
}

}  // namespace scenery
