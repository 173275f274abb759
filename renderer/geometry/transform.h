#pragma once

#include <glm/vec2.hpp>

#include "renderer/geometry/rect.h"

namespace scenery {

/// An affine map of the plane.
struct Transform {
    glm::dvec2 origin{0};
    glm::dvec2 x_axis{1, 0};
    glm::dvec2 y_axis{0, 1};

    /// Scales, then turns clockwise, then moves. Quarter turns are exact.
    [[nodiscard]] static Transform of(glm::dvec2 position, double degrees, glm::dvec2 scale = glm::dvec2(1));

    [[nodiscard]] glm::dvec2 direction(glm::dvec2 v) const { return x_axis * v.x + y_axis * v.y; }
    [[nodiscard]] glm::dvec2 operator()(glm::dvec2 point) const { return origin + direction(point); }
    /// The bounds of `rect`'s image.
    [[nodiscard]] Rect operator()(const Rect& rect) const;
    /// `inner` first, then this.
    [[nodiscard]] Transform operator*(const Transform& inner) const;
    [[nodiscard]] Transform inverse() const;

    /// Negative if it mirrors.
    [[nodiscard]] double determinant() const { return x_axis.x * y_axis.y - x_axis.y * y_axis.x; }
    /// How much it stretches each axis.
    [[nodiscard]] glm::dvec2 axis_lengths() const;
    [[nodiscard]] bool only_moves() const { return x_axis == glm::dvec2(1, 0) && y_axis == glm::dvec2(0, 1); }
    /// So large, small or flat that it cannot be inverted safely. Nested scales can get there.
    [[nodiscard]] bool is_degenerate() const;
    /// The same turn or stretch, about `pivot` in place of (0, 0).
    [[nodiscard]] Transform about(glm::dvec2 pivot) const {
        return {(*this)(-pivot) + pivot, x_axis, y_axis};
    }

    bool operator==(const Transform&) const = default;
};

/// The most by which it lengthens any line.
[[nodiscard]] double most_stretch(const Transform& map);

/// Whether upright boxes stay upright. Quarter turns and flips count, and turns that add up to one.
[[nodiscard]] bool keeps_axes(const Transform& map);

}  // namespace scenery
