#pragma once

#include <map>
#include <vector>

#include "renderer/geometry/rect.h"

namespace scenery {

/// Joins upright boxes that share a whole edge: first along rows, and then, if asked, rows of the same width.
class BoxMerger {
public:
    /// Boxes that come from left to right are joined at once, so that a large map takes little memory.
    void add(const Rect& box);
    [[nodiscard]] std::size_t size() const { return size_; }
    /// Top to bottom, then left to right.
    [[nodiscard]] std::vector<Rect> merged(bool stack) const;

private:
    using Span = std::pair<double, double>;

    std::map<Span, std::vector<Span>> rows_;  ///< From top and bottom to each left and right.
    std::size_t size_ = 0;
};

}  // namespace scenery
