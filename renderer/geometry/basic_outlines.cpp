#include "renderer/geometry/basic_outlines.h"

#include <cmath>
#include <numbers>

#include "renderer/geometry/placement.h"

namespace scenery {
namespace {

constexpr double quarter_turn = std::numbers::pi / 2;

/// A box whose corners are quarters of an ellipse.
Outline rounded_box(const Rect& box, glm::dvec2 radii, double tolerance) {
    const Rect centers{box.min + radii, box.max - radii};
    const std::array<glm::dvec2, 4> middles{
        {{centers.max.x, centers.min.y}, centers.max, {centers.min.x, centers.max.y}, centers.min}};
    const std::array<glm::dvec2, 4> starts{{{centers.max.x, box.min.y},
                                            {box.max.x, centers.max.y},
                                            {centers.min.x, box.max.y},
                                            {box.min.x, centers.min.y}}};
    const std::array<glm::dvec2, 4> ends{{{box.max.x, centers.min.y},
                                          {centers.max.x, box.max.y},
                                          {box.min.x, centers.max.y},
                                          {centers.min.x, box.min.y}}};
    Contour contour{{{ends[3]}}};
    for (int corner = 0; corner < 4; ++corner) {
        const int side = corner % 2;
        if (2 * radii[side] < box.size()[side]) contour.nodes.push_back({starts[corner]});
        append_arc(contour, Transform::of(middles[corner], 0, radii), (corner - 1) * quarter_turn,
                   quarter_turn, ends[corner], tolerance);
    }
    contour.close();
    return Outline({contour});
}

}  // namespace

void append_arc(Contour& contour, const Transform& ellipse, double start, double sweep, glm::dvec2 end,
                double tolerance) {
    // A quarter's curve strays by this share of the radius, and that falls with the angle's sixth power.
    constexpr double stray = 2.8e-4;
    constexpr double most_curves = 256;
    const double radius = std::max(ellipse.axis_lengths().x, ellipse.axis_lengths().y);
    const double longest = quarter_turn * std::min(1.0, std::pow(tolerance / (stray * radius), 1.0 / 6));
    const double wanted = std::ceil(std::abs(sweep) / longest - 1e-9);
    const int curves = wanted > 1 ? static_cast<int>(std::min(wanted, most_curves)) : 1;
    const double step = sweep / curves;
    const double handle = 4 * std::tan(step / 4) / 3;
    const auto along = [&](double angle) {
        return ellipse.direction({-std::sin(angle), std::cos(angle)}) * handle;
    };
    for (int curve = 1; curve <= curves; ++curve) {
        const double angle = start + curve * step;
        const glm::dvec2 from = contour.nodes.back().point;
        const glm::dvec2 to = curve == curves ? end : tidied(ellipse({std::cos(angle), std::sin(angle)}));
        contour.append({from, tidied(from + along(angle - step)), tidied(to - along(angle)), to});
    }
}

Outline rectangle_outline(const Rect& box, double radius, double tolerance) {
    radius = std::min({radius, box.size().x / 2, box.size().y / 2});
    if (radius > 0) return rounded_box(box, glm::dvec2(radius), tolerance);
    Contour contour{.closed = true};
    for (const glm::dvec2 corner : box.corners()) contour.nodes.push_back({corner});
    return Outline({contour});
}

Outline ellipse_outline(const Rect& box, double tolerance) {
    return rounded_box(box, box.size() / 2.0, tolerance);
}

}  // namespace scenery
