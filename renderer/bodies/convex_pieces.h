#pragma once

#include <scenery/colliders.h>

#include <vector>

namespace scenery {

/// Replaces each polygon, and each ellipse that is no circle, by pieces that a physics engine takes as they
/// are: strictly convex, with at most 8 points, which are at least three times `tolerance` apart. Crumbs and
/// splinters that are too small for that go.
[[nodiscard]] std::vector<Body> in_convex_pieces(std::vector<Body> bodies, double tolerance);

}  // namespace scenery
