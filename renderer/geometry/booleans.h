#pragma once

#include <span>

#include "renderer/geometry/outline.h"

namespace scenery {

/// What an outline encloses.
struct FilledOutline {
    Outline outline;
    FillRule rule = FillRule::nonzero;
};

/// False only if they plainly do not. It costs what is near `area`, where a boolean costs the whole outline.
[[nodiscard]] bool may_overlap(const FilledOutline& shape, const Rect& area);
/// True only if it plainly does, at the same cost. They may share an edge.
[[nodiscard]] bool surely_holds(const FilledOutline& shape, const Rect& area);

/// Both are in one frame. The result is closed contours that do not cross, clockwise round what is inside and
/// anticlockwise round holes, so both fill rules agree on it. Curves stay curves, and a segment that nothing
/// crosses keeps its very numbers. With untangled operands it costs what is near both, and a copy. Throws
/// `Error` past `max_crossings`.
[[nodiscard]] Outline combined(const FilledOutline& first, const FilledOutline& second, BooleanOp op);

/// The true edge of what it encloses, in the form that `combined` gives. A contour that nothing crosses keeps
/// its first node. Past `max_crossings` it is the outline as it was, which is not `is_untangled`.
[[nodiscard]] Outline untangled(const FilledOutline& shape);

/// The union of all of them, each by the nonzero rule. Throws as `combined` does.
[[nodiscard]] Outline united(std::span<const Outline> outlines);

/// `outline` through `frame`, in short numbers. If it was untangled it still is, even in a mirror.
[[nodiscard]] Outline untangled_in(const Transform& frame, const Outline& outline);

/// The stretches of the contours, taken as lines, that `eraser` does not enclose. A closed contour that is
/// cut becomes open. Throws as `combined` does.
[[nodiscard]] Outline lines_outside(const Outline& lines, const FilledOutline& eraser);

}  // namespace scenery
