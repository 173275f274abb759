#pragma once

#include <vector>

#include "renderer/plan/shapes/flattening.h"

namespace scenery {

/// A straight piece of the line that a pattern follows.
struct SpineSegment {
    glm::dvec2 from{0};
    glm::dvec2 direction{1, 0};
    double length = 0;
    /// The line's direction at each end. Where it bends smoothly, that is shared with the neighbour.
    glm::dvec2 start_direction{1, 0};
    glm::dvec2 end_direction{1, 0};
    double start_along = 0;
    double end_along = 0;
    double left = 0;   ///< The band's width on that side.
    double lap = 0;    ///< Once round, if the line is closed.
    double reach = 1;  ///< In widths of its wider side: more at a corner or an end.
    bool closes_smoothly = false;

    /// How far `point` is along the line, and in from the band's left edge. It fans out round a bend.
    [[nodiscard]] glm::dvec2 coordinates_of(glm::dvec2 point) const;
    /// About the squared distance. Outside a corner, the two segments are equally remote on the mitre's line.
    [[nodiscard]] double remoteness(glm::dvec2 point) const {
        const glm::dvec2 way = point - from;
        const double along = way.x * direction.x + way.y * direction.y;
        const double beyond = along - std::clamp(along, 0.0, length);
        const double aside = cross(direction, way);
        return aside * aside + 1.01 * beyond * beyond;
    }
};

/// `left` is the band's width on that side.
void add_spine(std::vector<SpineSegment>& spine, const Polyline& line, double left, double miter_limit);

}  // namespace scenery
