#include "renderer/geometry/transform.h"

#include <cmath>
#include <numbers>

namespace scenery {

Transform Transform::of(glm::dvec2 position, double degrees, glm::dvec2 scale) {
    int quarter_turns = 0;
    const double radians = std::remquo(degrees, 90.0, &quarter_turns) * (std::numbers::pi / 180);
    glm::dvec2 axis{std::cos(radians), std::sin(radians)};
    for (int turn = 0; turn < (quarter_turns & 3); ++turn) axis = {-axis.y, axis.x};
    return {position, axis * scale.x, glm::dvec2(-axis.y, axis.x) * scale.y};
}

Rect Transform::operator()(const Rect& rect) const {
    if (only_moves()) return rect.moved(origin);
    const auto corners = rect.corners();
    const Transform& map = *this;
    return Rect::between(map(corners[0]), map(corners[2]))
        .united(Rect::between(map(corners[1]), map(corners[3])));
}

Transform Transform::operator*(const Transform& inner) const {
    return {(*this)(inner.origin), direction(inner.x_axis), direction(inner.y_axis)};
}

Transform Transform::inverse() const {
    const double area = determinant();
    Transform result{{0, 0}, glm::dvec2(y_axis.y, -x_axis.y) / area, glm::dvec2(-y_axis.x, x_axis.x) / area};
    result.origin = -result.direction(origin);
    return result;
}

glm::dvec2 Transform::axis_lengths() const {
    // A pure turn must give exactly 1.
    const auto length = [](glm::dvec2 axis) {
        const double squared = axis.x * axis.x + axis.y * axis.y;
        return std::abs(squared - 1) < 1e-12 ? 1 : std::sqrt(squared);
    };
    return {length(x_axis), length(y_axis)};
}

bool Transform::is_degenerate() const {
    if (only_moves()) return false;
    const glm::dvec2 lengths = axis_lengths();
    const bool is_sound = std::min(lengths.x, lengths.y) >= 1e-13 && std::max(lengths.x, lengths.y) <= 1e13 &&
                          std::abs(determinant()) >= 1e-6 * lengths.x * lengths.y;
    return !is_sound;
}

double most_stretch(const Transform& map) {
    const auto length = [](double x, double y) { return std::sqrt(x * x + y * y); };
    return (length(map.x_axis.x + map.y_axis.y, map.x_axis.y - map.y_axis.x) +
            length(map.x_axis.x - map.y_axis.y, map.x_axis.y + map.y_axis.x)) /
           2;
}

bool keeps_axes(const Transform& map) {
    const auto is_on_an_axis = [](glm::dvec2 way) {
        return std::min(std::abs(way.x), std::abs(way.y)) <=
               1e-12 * std::max(std::abs(way.x), std::abs(way.y));
    };
    return is_on_an_axis(map.x_axis) && is_on_an_axis(map.y_axis);
}

}  // namespace scenery
