#pragma once

#include <optional>
#include <vector>

#include "renderer/geometry/cubic.h"

// Where curves meet points, rays and each other. What is nearer than `tolerance` counts as one place.

namespace scenery {

/// The t at which `curve` passes through `point`.
[[nodiscard]] std::optional<double> place_on(const Cubic& curve, glm::dvec2 point, double tolerance);

/// Whether two curves with the same ends go the same way between them.
[[nodiscard]] bool coincide(const Cubic& a, const Cubic& b, double tolerance);

/// Whether its handles lie on the line through its ends.
[[nodiscard]] bool is_straight(const Cubic& curve, double tolerance);

/// A t inside the loop of a curve that crosses itself.
[[nodiscard]] std::optional<double> loop_of(const Cubic& curve);

/// The one curve that `first` and then `second` are parts of.
[[nodiscard]] std::optional<Cubic> reunited(const Cubic& first, const Cubic& second, double tolerance);

struct Crossing {
    double on_first = 0;
    double on_second = 0;
};

/// Sets `found` to where two curves cross, other than at an end that they share. They must not run along each
/// other. Returns the steps that it took.
std::size_t find_crossings(const Cubic& first, const Cubic& second, double tolerance,
                           std::vector<Crossing>& found);

/// A half line from `start`, towards the positive end of `axis`.
struct Ray {
    glm::dvec2 start{0};
    int axis = 0;
    double tolerance = 0;
    bool grazed = false;  ///< A curve has passed so near `start` that its side is in doubt.

    /// What `curve` adds to the winding number of `start`; clockwise is positive. If `start` is the curve's
    /// own point at `own`, that passage is left out.
    [[nodiscard]] int winding(const Cubic& curve, std::optional<double> own = {});
    /// What a passage in that direction adds.
    [[nodiscard]] int sense(glm::dvec2 way) const { return (way[1 - axis] > 0) == (axis == 0) ? 1 : -1; }
};

}  // namespace scenery
