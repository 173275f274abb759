#pragma once

#include <span>

#include "renderer/geometry/outline.h"

namespace scenery {

/// What a round brush covers in one straight move; a disc if it stays. Empty unless `radius` is above 0.
/// Moves that share an end share its very curves, so a stroke's edge has no steps.
[[nodiscard]] Outline swept_disc(glm::dvec2 from, glm::dvec2 to, double radius);

/// What it covers on its way through all of `points`.
[[nodiscard]] Outline swept_disc(std::span<const glm::dvec2> points, double radius);

}  // namespace scenery
