#pragma once

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "renderer/geometry/transform.h"
#include "renderer/geometry/viewport.h"

// What planning asks of the maps to and from a picture's pixels.

namespace scenery {

[[nodiscard]] inline Transform scaling(glm::dvec2 factors) {
    return {{0, 0}, {factors.x, 0}, {0, factors.y}};
}

/// How fast each coordinate that `map` gives changes, at most.
[[nodiscard]] inline glm::dvec2 steepness_of(const Transform& map) {
    return glm::sqrt(map.x_axis * map.x_axis + map.y_axis * map.y_axis);
}

/// One that only moves, if rounding is all that keeps `map` from that.
[[nodiscard]] inline Transform upright_if_nearly(const Transform& map) {
    const bool nearly = glm::distance(map.x_axis, {1, 0}) + glm::distance(map.y_axis, {0, 1}) < 1e-12;
    return nearly ? Transform{map.origin} : map;
}

/// The pixels whose centres lie in `box`.
[[nodiscard]] inline Rect to_whole_pixels(const Rect& box) {
    constexpr double to_nearest = 0.5 - Viewport::edge_bias;
    return {glm::floor(box.min + to_nearest), glm::floor(box.max + to_nearest)};
}

}  // namespace scenery
