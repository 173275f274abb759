#pragma once

#include "renderer/geometry/outline.h"

namespace scenery {

/// How far the curves of an arc may stray from it: a quarter of a pixel at the highest zoom.
inline constexpr double arc_tolerance = 0.004;

/// Goes on from `contour`'s last node to `end`, round the unit circle as `ellipse` maps it: from `start` by
/// `sweep` radians. No curve spans more than a quarter turn.
void append_arc(Contour& contour, const Transform& ellipse, double start, double sweep, glm::dvec2 end,
                double tolerance = arc_tolerance);

// These run clockwise.

/// A `radius` past half of the shorter side counts as that.
[[nodiscard]] Outline rectangle_outline(const Rect& box, double radius = 0, double tolerance = arc_tolerance);
[[nodiscard]] Outline ellipse_outline(const Rect& box, double tolerance = arc_tolerance);

}  // namespace scenery
