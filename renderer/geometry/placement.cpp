#include "renderer/geometry/placement.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace scenery {
namespace {

constexpr double degrees_a_radian = 180 / std::numbers::pi;

/// Only where that is a mere rounding: a scale's error grows with the size of what it scales.
double tidied_factor(double factor) {
    return std::abs(tidied(factor) - factor) < std::abs(factor) * 1e-13 ? tidied(factor) : factor;
}

}  // namespace

Transform Placement::transform() const {
    if (only_moves()) return {position};
    if (skew == 0) return Transform::of(position, rotation, scale);
    const double lean = std::tan(skew / degrees_a_radian);
    return Transform::of(position, rotation) * Transform{{0, 0}, {scale.x, 0}, {lean * scale.y, scale.y}};
}

Placement transformed(const Transform& outer, const Placement& inner) {
    if (outer == Transform{}) return inner;
    Placement result = inner;
    result.position = tidied(outer(inner.position));
    if (outer.only_moves()) return result;

    const Transform whole = outer * inner.transform();
    const bool mirrors_x = outer.determinant() < 0 && outer.x_axis.x < 0;
    const double width = glm::length(whole.x_axis) * ((inner.scale.x < 0) != mirrors_x ? -1 : 1);
    const glm::dvec2 along = whole.x_axis / width;
    const double height = along.x * whole.y_axis.y - along.y * whole.y_axis.x;
    result.scale = {tidied_factor(width), tidied_factor(height)};
    result.skew = tidied(std::atan(glm::dot(along, whole.y_axis) / height) * degrees_a_radian);
    result.rotation = tidied(std::atan2(along.y, along.x) * degrees_a_radian);
    if (result.rotation == -180) result.rotation = 180;
    return result;
}

double tidied(double value) {
    return std::abs(value) < 1e6 ? std::round(value * 1e9) / 1e9 : value;
}

glm::dvec2 tidied(glm::dvec2 point) {
    return {tidied(point.x), tidied(point.y)};
}

}  // namespace scenery
