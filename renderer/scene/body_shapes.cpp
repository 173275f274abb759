#include "renderer/scene/body_shapes.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "renderer/geometry/basic_outlines.h"

namespace scenery {
namespace {

/// Sets the box that has these sides, which are at right angles, round `center`.
void set_body_box(Body& body, glm::dvec2 center, glm::dvec2 across, glm::dvec2 down) {
    // Of the four ways to describe it, take the one that is turned least.
    if (std::abs(across.x) * glm::length(down) < std::abs(down.x) * glm::length(across))
        std::swap(across, down);
    if (across.x < 0) across = -across;
    if (cross(across, down) < 0) down = -down;
    body.position = to_vec2(center - (across + down) / 2.0);
    body.size = {glm::length(across), glm::length(down)};
    body.rotation = std::atan2(across.y, across.x) * 180 / std::numbers::pi;
}

void set_body_points(Body& body, const std::vector<glm::dvec2>& points) {
    double twice_area = 0;
    for (std::size_t index = 0; index < points.size(); ++index) {
        body.points.push_back(to_vec2(points[index]));
        twice_area += cross(points[index] - points[0], points[(index + 1) % points.size()] - points[0]);
    }
    if (body.shape == BodyShape::polygon && twice_area < 0) std::ranges::reverse(body.points);
}

}  // namespace

Body body_of_shape(const MapShape& shape, const Transform& transform) {
    const Transform place = transform * shape.place;
    const glm::dvec2 across = place.x_axis * shape.size.x;
    const glm::dvec2 down = place.y_axis * shape.size.y;
    const glm::dvec2 center = place(shape.size / 2.0);
    const bool square = std::abs(glm::dot(across, down)) <= 1e-9 * glm::length(across) * glm::length(down);
    Body body{.shape = shape.kind};
    if (shape.kind == BodyShape::point) {
        body.position = to_vec2(place.origin);
    } else if (square && (shape.kind == BodyShape::box || shape.kind == BodyShape::ellipse)) {
        set_body_box(body, center, across, down);
    } else if (shape.kind == BodyShape::ellipse) {
        const double turn =
            std::atan2(2 * glm::dot(across, down), glm::dot(across, across) - glm::dot(down, down)) / 2;
        set_body_box(body, center, across * std::cos(turn) + down * std::sin(turn),
                     down * std::cos(turn) - across * std::sin(turn));
    } else {
        if (shape.kind == BodyShape::box) body.shape = BodyShape::polygon;
        set_body_points(body, outline_points(shape, transform));
    }
    return body;
}

Outline outline_of(const Body& body) {
    if (body.shape == BodyShape::box || body.shape == BodyShape::ellipse) {
        const Rect box{{0, 0}, to_glm(body.size)};
        return (body.shape == BodyShape::box ? rectangle_outline(box) : ellipse_outline(box))
            .transformed(Transform::of(to_glm(body.position), body.rotation));
    }
    std::vector<Contour> contours;
    const auto add = [&](const std::vector<Vec2>& points) {
        Contour& contour = contours.emplace_back(Contour{.closed = body.shape == BodyShape::polygon});
        for (const Vec2 point : points) contour.nodes.push_back({to_glm(point)});
    };
    add(body.shape == BodyShape::point ? std::vector{body.position} : body.points);
    for (const std::vector<Vec2>& hole : body.holes) add(hole);
    return Outline(std::move(contours));
}

}  // namespace scenery
