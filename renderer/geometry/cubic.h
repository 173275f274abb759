#pragma once

#include <glm/vec2.hpp>
#include <utility>

#include "renderer/geometry/rect.h"

namespace scenery {

/// Positive if `b` is turned clockwise from `a`, as y points down.
[[nodiscard]] inline double cross(glm::dvec2 a, glm::dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// A cubic Bezier curve, for t from 0 to 1. With both handles on their ends it is a straight line, and t runs
/// evenly along it.
struct Cubic {
    glm::dvec2 from{0};
    glm::dvec2 from_handle{0};
    glm::dvec2 to_handle{0};
    glm::dvec2 to{0};

    [[nodiscard]] static Cubic line(glm::dvec2 from, glm::dvec2 to) { return {from, from, to, to}; }

    [[nodiscard]] bool is_line() const { return from_handle == from && to_handle == to; }
    [[nodiscard]] glm::dvec2 at(double t) const;
    [[nodiscard]] glm::dvec2 velocity(double t) const;
    /// Of length 1, also where the velocity is 0; (0, 0) only for a curve that is a point.
    [[nodiscard]] glm::dvec2 direction(double t) const;
    [[nodiscard]] std::pair<Cubic, Cubic> split(double t) const;
    /// Runs backwards if `end` is before `start`.
    [[nodiscard]] Cubic part(double start, double end) const;
    [[nodiscard]] Cubic reversed() const { return {to, to_handle, from_handle, from}; }

    /// Of its four points, which is quick and holds the curve.
    [[nodiscard]] Rect hull() const {
        return Rect::between(from, to).united(Rect::between(from_handle, to_handle));
    }
    /// The tightest.
    [[nodiscard]] Rect bounds() const;
    /// How many equal steps of t keep their chords within `tolerance` of it. A whole number, at least 1.
    [[nodiscard]] double steps_within(double tolerance) const;
    [[nodiscard]] double length_to(double t) const;
    /// The t of its nearest point.
    [[nodiscard]] double nearest(glm::dvec2 point) const;

    bool operator==(const Cubic&) const = default;
};

}  // namespace scenery
