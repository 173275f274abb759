#pragma once

#include <glm/vec2.hpp>

#include "renderer/geometry/rect.h"

namespace scenery {

/// Scales, then turns, then moves.
struct Transform {
    glm::dvec2 origin{0};
    glm::dvec2 x_axis{1, 0};
    glm::dvec2 y_axis{0, 1};

    /// `degrees` is clockwise. Quarter turns are exact.
    [[nodiscard]] static Transform of(glm::dvec2 position, double degrees, glm::dvec2 scale = glm::dvec2(1));

    [[nodiscard]] glm::dvec2 direction(glm::dvec2 v) const { return x_axis * v.x + y_axis * v.y; }
    [[nodiscard]] glm::dvec2 operator()(glm::dvec2 point) const { return origin + direction(point); }
    /// The bounds of `rect`'s image.
    [[nodiscard]] Rect operator()(const Rect& rect) const;
    /// `inner` first, then this.
    [[nodiscard]] Transform operator*(const Transform& inner) const;
    [[nodiscard]] Transform inverse() const;

    bool operator==(const Transform&) const = default;
};

}  // namespace scenery
