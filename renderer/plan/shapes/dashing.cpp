#include "renderer/plan/shapes/dashing.h"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numeric>

namespace scenery {
namespace {

LinePoint point_along(const LinePoint& from, const LinePoint& to, double along) {
    const double share = std::clamp((along - from.along) / (to.along - from.along), 0.0, 1.0);
    const glm::dvec2 mixed = glm::mix(from.out, to.in, share);
    const glm::dvec2 direction = glm::length(mixed) > 0 ? glm::normalize(mixed) : from.out;
    return {share == 1 ? to.point : from.point + (to.point - from.point) * share, direction, direction,
            along};
}

void extend_dash(Polyline& dash, const LinePoint& point) {
    if (dash.points.back().point != point.point) dash.points.push_back(point);
}

}  // namespace

std::vector<Polyline> dashes_of(const Polyline& line, std::span<const double> lengths, double offset) {
    if (line.points.empty()) return {};
    const double period = 2 * std::reduce(lengths.begin(), lengths.end());
    const double start = line.points.front().along;
    const double phase = glm::mod(start + offset, period);
    std::size_t stretch = 0;  // Even for a dash, and odd for a gap.
    double end = start - phase + lengths[0];
    const auto advance = [&] { end += lengths[++stretch % lengths.size()]; };
    while (stretch < 2 * lengths.size() &&
           (end < start || (end == start && lengths[stretch % lengths.size()] > 0)))
        advance();

    const bool starts_drawn = stretch % 2 == 0;
    std::vector<Polyline> dashes;
    if (starts_drawn) dashes.push_back({{line.points.front()}});
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        const LinePoint& from = line.points[index - 1];
        const LinePoint& to = line.points[index];
        for (; end < to.along && from.along < to.along; advance()) {
            const LinePoint cut = point_along(from, to, end);
            stretch % 2 == 0 ? extend_dash(dashes.back(), cut) : dashes.push_back({{cut}});
        }
        if (stretch % 2 == 0) extend_dash(dashes.back(), to);
    }
    if (!line.closed || !starts_drawn || stretch % 2 != 0) return dashes;
    if (dashes.size() == 1) return {line};
    for (const LinePoint& point : dashes.front().points) extend_dash(dashes.back(), point);
    dashes.erase(dashes.begin());
    return dashes;
}

}  // namespace scenery
