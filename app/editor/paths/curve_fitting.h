#pragma once

#include <span>
#include <vector>

#include "renderer/geometry/outline.h"

// Few curves through many points, by least squares.

namespace scenery {

/// Adds points along `curve` but for its start, no further apart than `spacing`.
void sample_curve(const Cubic& curve, double spacing, std::vector<glm::dvec2>& points);

/// The one curve that comes nearest to two or more `points`. It leaves the first along `start` and reaches
/// the last along `end`, both of length 1.
[[nodiscard]] Cubic fitted_curve(std::span<const glm::dvec2> points, glm::dvec2 start, glm::dvec2 end);

/// As few of `points` as keep the line through them within `tolerance` of all.
[[nodiscard]] std::vector<glm::dvec2> thinned(std::span<const glm::dvec2> points, double tolerance);

/// Closed contours with few nodes, within about `tolerance` of `outline`'s. Sharp corners stay, and slight
/// ones are smoothed.
[[nodiscard]] Outline simplified(const Outline& outline, double tolerance);

}  // namespace scenery
