#pragma once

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
    void cover(const IntRect& box);

private:
    /// A column of words is contiguous, as a small box lies in one or two columns and many rows.
    [[nodiscard]] std::size_t column_start(int column) const {
        return static_cast<std::size_t>(column) * height_;
    }

    int height_;
    IntRect largest_;  ///< Of the covered boxes: it answers for a deep stack of large surfaces at once.
    std::vector<std::uint64_t> words_;
};

}  // namespace scenery
