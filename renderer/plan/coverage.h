#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "renderer/geometry/rect.h"

namespace scenery {

/// Which pixels opaque scenery has covered so far, a bit a pixel. Planning fills it front to back.
class Coverage {
public:
    explicit Coverage(glm::ivec2 size);

    /// The bounds of what is still open in `box`, which lies in the picture; empty if it is all covered.
    [[nodiscard]] IntRect open_part(const IntRect& box) const;
    /// Appends just the open pixels of `box`, as boxes that do not overlap.
    void list_open(const IntRect& box, std::vector<IntRect>& boxes) const;

    void cover(const IntRect& box);
    [[nodiscard]] bool is_covered(glm::ivec2 pixel) const {
        return (words_[column_start(pixel.x / 64) + pixel.y] >> pixel.x % 64 & 1) != 0;
    }

    /// A bit for each pixel of a block of 4 x 4, row by row. None is open beyond the picture.
    [[nodiscard]] unsigned open_in_block(glm::ivec2 block) const {
        const std::uint64_t* words = &words_[word_of(block)];
        std::uint64_t covered = 0;
        for (int row = 0; row < 4; ++row) covered |= (words[row] >> (block.x & 15) * 4 & 15) << 4 * row;
        return static_cast<unsigned>(covered ^ 0xffff);
    }
    void cover_in_block(glm::ivec2 block, unsigned pixels) {
        std::uint64_t* words = &words_[word_of(block)];
        for (int row = 0; row < 4; ++row)
            words[row] |= std::uint64_t{pixels >> 4 * row & 15} << (block.x & 15) * 4;
    }
    /// Calls `covers(column)` for each block of `row`, from `first` to just before `end`, that has an open
    /// pixel; and covers those for which that is true.
    template <typename Covers>
    void visit_open_blocks(int row, int first, int end, const Covers& covers) {
        for (int start = first & ~15; start < end; start += 16) {
            std::uint64_t* words = &words_[word_of({start, row})];
            std::uint64_t open = ~(words[0] & words[1] & words[2] & words[3]);
            open &= ~std::uint64_t{0} << 4 * std::max(first - start, 0);
            open &= ~std::uint64_t{0} >> 4 * std::max(start + 16 - end, 0);
            std::uint64_t covered = 0;
            while (open != 0) {
                const int place = std::countr_zero(open) / 4;
                const std::uint64_t block = std::uint64_t{15} << 4 * place;
                covered |= covers(start + place) ? block : 0;
                open &= ~block;
            }
            for (int y = 0; y < 4; ++y) words[y] |= covered;
        }
    }

private:
    /// A column of words is contiguous, as a small box lies in one or two columns and many rows.
    [[nodiscard]] std::size_t column_start(int column) const {
        return static_cast<std::size_t>(column) * height_;
    }

    [[nodiscard]] std::size_t word_of(glm::ivec2 block) const {
        return column_start(block.x / 16) + static_cast<std::size_t>(block.y) * 4;
    }

    /// The first pixel of row `y` from `x` on that is `covered`, or else that is not; `end` if none is
    /// before.
    [[nodiscard]] int next_in_row(int y, int x, int end, bool covered) const;

    int height_;       ///< In whole blocks.
    IntRect largest_;  ///< Of the covered boxes: it answers for a deep stack of large surfaces at once.
    std::vector<std::uint64_t> words_;
};

}  // namespace scenery
