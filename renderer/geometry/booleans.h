#pragma once

#include "renderer/geometry/outline.h"

namespace scenery {

/// What an outline encloses.
struct FilledOutline {
    Outline outline;
    FillRule rule = FillRule::nonzero;
};

/// Both are in one frame. The result is closed contours that do not cross, clockwise round what is inside and
/// anticlockwise round holes, so both fill rules agree on it. Curves stay curves, and a segment that nothing
/// crosses keeps its very numbers.
[[nodiscard]] Outline combined(const FilledOutline& first, const FilledOutline& second, BooleanOp op);

/// The true edge of what it encloses, in the form that `combined` gives. A contour that nothing crosses keeps
/// its first node.
[[nodiscard]] Outline untangled(const FilledOutline& shape);

}  // namespace scenery
