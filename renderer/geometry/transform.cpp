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
    const auto corners = rect.corners();
    const Transform& map = *this;
    return Rect::between(map(corners[0]), map(corners[2]))
        .united(Rect::between(map(corners[1]), map(corners[3])));
}

Transform Transform::operator*(const Transform& inner) const {
    return {(*this)(inner.origin), direction(inner.x_axis), direction(inner.y_axis)};
}

Transform Transform::inverse() const {
    const double determinant = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
    Transform result{
        {0, 0}, glm::dvec2(y_axis.y, -x_axis.y) / determinant, glm::dvec2(-y_axis.x, x_axis.x) / determinant};
    result.origin = -result.direction(origin);
    return result;
}

}  // namespace scenery
