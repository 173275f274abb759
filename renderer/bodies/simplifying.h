#pragma once

#include <glm/vec2.hpp>
#include <vector>

namespace scenery {

/// A closed ring without the points that it passes within `tolerance` of anyway.
[[nodiscard]] std::vector<glm::dvec2> simplified(std::vector<glm::dvec2> ring, double tolerance);

}  // namespace scenery
