#pragma once

#include <glm/vec2.hpp>

#include "renderer/geometry/transform.h"

namespace scenery {

/// A transform as people write it: scales, slants, turns, then moves.
struct Placement {
    glm::dvec2 position{0};
    double rotation = 0;  ///< Degrees clockwise.
    glm::dvec2 scale{1};  ///< A negative one flips.
    /// Degrees by which the y axis leans towards x. Stretching what is turned leaves one.
    double skew = 0;

    [[nodiscard]] bool only_moves() const { return rotation == 0 && scale == glm::dvec2(1) && skew == 0; }
    [[nodiscard]] Transform transform() const;

    bool operator==(const Placement&) const = default;
};

/// `inner` and then `outer`, in short numbers. A mirror image has the scale of the mirrored axis negative.
[[nodiscard]] Placement transformed(const Transform& outer, const Placement& inner);

/// `value` without the noise that sums of decimals leave, such as 0.30000000000000004.
[[nodiscard]] double tidied(double value);
[[nodiscard]] glm::dvec2 tidied(glm::dvec2 point);

}  // namespace scenery
