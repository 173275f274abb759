#include "renderer/geometry/swept_disc.h"

#include <cmath>
#include <glm/geometric.hpp>

#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/booleans.h"

namespace scenery {
namespace {

struct RimPlace {
    std::size_t segment = 0;
    double t = 0;
};

/// Where a disc's outline runs along `way`. Within a hair of a node, it is the node.
RimPlace place_heading(const Contour& rim, glm::dvec2 way) {
    RimPlace place;
    const auto turn = [&](double t) { return cross(rim.segment(place.segment).velocity(t), way); };
    const auto passes = [&] {
        const Cubic curve = rim.segment(place.segment);
        return turn(0) >= 0 &&
               cross(rim.segment((place.segment + 1) % rim.nodes.size()).velocity(0), way) < 0 &&
               glm::dot(curve.to - curve.from, way) > 0;
    };
    while (place.segment + 1 < rim.nodes.size() && !passes()) ++place.segment;
    for (double step = 0.5; step > 1e-10; step /= 2) place.t += turn(place.t + step) >= 0 ? step : 0;
    constexpr double hair = 1e-5;
    if (place.t > 1 - hair) return {(place.segment + 1) % rim.nodes.size(), 0};
    return {place.segment, place.t < hair ? 0 : place.t};
}

}  // namespace

Outline swept_disc(glm::dvec2 from, glm::dvec2 to, double radius) {
    if (!std::isfinite(radius) || radius <= 0) return {};
    // Drawn at a size where tidy numbers lose nothing.
    const double scale = std::min(radius, 1.0);
    const Outline disc = ellipse_outline(Rect{}.grown(radius / scale));
    const Transform in_place = Transform::of(from, 0, glm::dvec2(scale));
    const glm::dvec2 way = to - from;
    if (glm::length(way) <= 1e-6 * scale) return untangled_in(in_place, disc.as_untangled());

    // Each cap is half of that same disc.
    const Contour& rim = disc.contours().front();
    const std::size_t half = rim.nodes.size() / 2;
    const auto [first, t] = place_heading(rim, way);
    Contour capsule;
    for (const std::size_t side : {0, 1}) {
        const Transform map{side == 0 ? way / scale : glm::dvec2(0)};
        for (std::size_t step = 0; step < half + (t > 0 ? 1 : 0); ++step) {
            const Cubic arc = rim.segment((first + side * half + step) % rim.nodes.size())
                                  .part(step == 0 ? t : 0, step == half ? t : 1);
            if (step == 0) capsule.nodes.push_back({map(arc.from)});
            capsule.append({map(arc.from), map(arc.from_handle), map(arc.to_handle), map(arc.to)});
        }
    }
    capsule.close();
    return untangled_in(in_place, Outline({capsule}).as_untangled());
}

Outline swept_disc(std::span<const glm::dvec2> points, double radius) {
    if (points.size() == 1) return swept_disc(points[0], points[0], radius);
    std::vector<Outline> moves;
    for (std::size_t index = 1; index < points.size(); ++index)
        moves.push_back(swept_disc(points[index - 1], points[index], radius));
    return united(moves);
}

}  // namespace scenery
