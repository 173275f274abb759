#pragma once

#include <scenery/colliders.h>

#include <glm/vec2.hpp>
#include <vector>

namespace scenery {

using Ring = std::vector<glm::dvec2>;

[[nodiscard]] Ring ring_of(const std::vector<Vec2>& points);

/// Its geometry, with a box or an ellipse as a polygon.
[[nodiscard]] Body as_polygon(const Body& body);

/// A polygon as pieces that have no holes and at most 1,000 points, since neither Tiled nor Godot knows of
/// holes. They are cut along straight lines, so most polygons stay whole. `tolerance` is as for `AreaGrid`.
[[nodiscard]] std::vector<Ring> without_holes(const Body& polygon, double tolerance);

}  // namespace scenery
