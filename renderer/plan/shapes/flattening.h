#pragma once

#include <optional>
#include <vector>

#include "renderer/geometry/facing.h"
#include "renderer/geometry/outline.h"

namespace scenery {

/// How finely curves become lines. Lengths are in the outline's units.
struct Flattening {
    double tolerance = 1;
    double least_step = 0;       ///< Detail smaller than this may go.
    std::optional<Rect> window;  ///< What lies outside it may be cut short, and still winds round it alike.
};

/// Closed polygons, one after another.
struct Polygons {
    std::vector<glm::dvec2> points;
    std::vector<std::uint32_t> ends;  ///< Just past each one's last point.

    void close() { ends.push_back(static_cast<std::uint32_t>(points.size())); }
};

struct LinePoint {
    glm::dvec2 point{0};
    glm::dvec2 in{0};   ///< The curve's direction as it arrives.
    glm::dvec2 out{0};  ///< As it leaves.
    double along = 0;   ///< See `Mileage`.
};

/// No two neighbours are one point. A closed one ends with its first point again.
struct Polyline {
    std::vector<LinePoint> points;
    bool closed = false;
};

/// Distances from a contour's start, along a line that keeps `offset` to its left. They are those of the true
/// curves, so that a pattern keeps its place at every level of detail.
class Mileage {
public:
    Mileage(const Contour& contour, double offset);

    [[nodiscard]] double at(const Contour& contour, std::size_t segment, double t) const;
    [[nodiscard]] std::size_t bytes() const { return at_nodes_.capacity() * sizeof(double); }

private:
    double offset_;
    std::vector<double> at_nodes_;
};

/// To the left of `direction`, which is outwards on a clockwise contour.
[[nodiscard]] inline glm::dvec2 left_of(glm::dvec2 direction) {
    return {direction.y, -direction.x};
}

[[nodiscard]] Polygons flatten_fill(const Outline& outline, const Flattening& how);

/// One contour. With no `mileage`, `along` is 0.
[[nodiscard]] Polyline flatten_line(const Outline& outline, std::size_t contour, const Flattening& how,
                                    const Mileage* mileage = nullptr);

/// The stretches of `line` whose left faces that way.
[[nodiscard]] std::vector<Polyline> parts_facing(Polyline line, const Facing& facing);

}  // namespace scenery
