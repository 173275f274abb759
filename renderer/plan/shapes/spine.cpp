#include "renderer/plan/shapes/spine.h"

#include <glm/geometric.hpp>

namespace scenery {
namespace {

/// A pattern bends round a turn of up to 25 degrees, and is mitred at a sharper one.
bool is_corner(const LinePoint& point) {
    return glm::dot(point.in, point.out) < 0.906;
}

}  // namespace

glm::dvec2 SpineSegment::coordinates_of(glm::dvec2 point) const {
    const glm::dvec2 way = point - from;
    const double past_start = glm::dot(way, start_direction);
    const double span = past_start + glm::dot(direction * length - way, end_direction);
    // Near the centre of a bend, the two ends' normals cross.
    const double share = span > length / 8 ? past_start / span : glm::dot(way, direction) / length;
    return {start_along + (end_along - start_along) * share, left + cross(direction, way)};
}

void add_spine(std::vector<SpineSegment>& spine, const Polyline& line, double left, double miter_limit) {
    const std::vector<LinePoint>& points = line.points;
    if (points.size() == 1)
        spine.push_back({.from = points[0].point, .length = left, .end_along = left, .left = left});
    for (std::size_t index = 1; index < points.size(); ++index) {
        const LinePoint& from = points[index - 1];
        const LinePoint& to = points[index];
        const double length = glm::distance(from.point, to.point);
        const bool sticks_out =
            is_corner(from) || is_corner(to) || (!line.closed && (index == 1 || index + 1 == points.size()));
        spine.push_back({.from = from.point,
                         .direction = (to.point - from.point) / length,
                         .length = length,
                         .start_direction = is_corner(from) ? from.out : glm::normalize(from.in + from.out),
                         .end_direction = is_corner(to) ? to.in : glm::normalize(to.in + to.out),
                         .start_along = from.along,
                         .end_along = to.along,
                         .left = left,
                         .lap = line.closed ? points.back().along : 0,
                         .reach = sticks_out ? std::max(miter_limit, 2.0) : 1,
                         .closes_smoothly = line.closed && !is_corner(points.front())});
    }
}

}  // namespace scenery
