#pragma once

#include <vector>

#include "renderer/geometry/rect.h"

namespace scenery {

/// The parts of a picture that are to be drawn anew: a few rectangles, which may overlap and may hold more.
class Damage {
public:
    /// It grows to whole blocks of pixels, which are then the picture's own, and is clipped to `picture`.
    void add(IntRect pixels, const IntRect& picture);

    [[nodiscard]] const std::vector<IntRect>& boxes() const { return boxes_; }
    [[nodiscard]] bool empty() const { return boxes_.empty(); }
    [[nodiscard]] double area() const;

private:
    std::vector<IntRect> boxes_;
};

}  // namespace scenery
