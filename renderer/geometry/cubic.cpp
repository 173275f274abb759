#include "renderer/geometry/cubic.h"

#include <array>
#include <cmath>
#include <glm/geometric.hpp>

namespace scenery {
namespace {

glm::dvec2 between(glm::dvec2 a, glm::dvec2 b, double t) {
    return a + (b - a) * t;
}

double squared_distance(glm::dvec2 a, glm::dvec2 b) {
    return glm::dot(a - b, a - b);
}

}  // namespace

glm::dvec2 Cubic::at(double t) const {
    if (t == 1) return to;
    if (is_line()) return between(from, to, t);
    // From its own start, so that far from the origin no digit is lost.
    const double rest = 1 - t;
    return from + (3 * rest * rest * t * (from_handle - from) + 3 * rest * t * t * (to_handle - from) +
                   t * t * t * (to - from));
}

glm::dvec2 Cubic::velocity(double t) const {
    if (is_line()) return to - from;
    const double rest = 1 - t;
    return 3.0 * (rest * rest * (from_handle - from) + 2 * rest * t * (to_handle - from_handle) +
                  t * t * (to - to_handle));
}

glm::dvec2 Cubic::direction(double t) const {
    for (const glm::dvec2 way : {velocity(t), t < 0.5 ? to_handle - from : to - from_handle, to - from}) {
        if (const double length = glm::length(way); length > 0) return way / length;
    }
    return {0, 0};
}

std::pair<Cubic, Cubic> Cubic::split(double t) const {
    const glm::dvec2 point = at(t);
    if (is_line()) return {line(from, point), line(point, to)};
    const glm::dvec2 first = between(from, from_handle, t);
    const glm::dvec2 middle = between(from_handle, to_handle, t);
    const glm::dvec2 last = between(to_handle, to, t);
    return {{from, first, between(first, middle, t), point}, {point, between(middle, last, t), last, to}};
}

Cubic Cubic::part(double start, double end) const {
    if (start == 0 && end == 1) return *this;
    if (start == 1 && end == 0) return reversed();
    const glm::dvec2 first = at(start);
    const glm::dvec2 last = at(end);
    if (is_line()) return line(first, last);
    const double third = (end - start) / 3;
    return {first, first + velocity(start) * third, last - velocity(end) * third, last};
}

Rect Cubic::bounds() const {
    Rect box = Rect::between(from, to);
    if (box == hull()) return box;
    for (const int axis : {0, 1}) {
        // Where the velocity, a t^2 + 2 b t + c, is 0. In this form a straight one needs no case of its own.
        const double c = from_handle[axis] - from[axis];
        const double b = to_handle[axis] - from_handle[axis] - c;
        const double a = to[axis] - to_handle[axis] - 2 * b - c;
        const double q = -(b + std::copysign(std::sqrt(b * b - a * c), b));
        for (const double t : {q / a, c / q}) {
            if (t > 0 && t < 1) box = box.united({at(t), at(t)});
        }
    }
    return box;
}

double Cubic::steps_within(double tolerance) const {
    if (is_line()) return 1;
    const glm::dvec2 middle = to_handle - from_handle;
    const double bend = std::sqrt(
        std::max(squared_distance(middle, from_handle - from), squared_distance(to - to_handle, middle)));
    return std::max(1.0, std::ceil(std::sqrt(0.75 * bend / tolerance)));
}

double Cubic::length_to(double t) const {
    if (is_line()) return glm::distance(from, to) * t;
    // Gauss-Legendre quadrature of order 8: the offsets from the middle, and their weights.
    constexpr std::array<std::pair<double, double>, 4> rule{{{0.1834346424956498, 0.3626837833783620},
                                                             {0.5255324099163290, 0.3137066458778873},
                                                             {0.7966664774136267, 0.2223810344533745},
                                                             {0.9602898564975363, 0.1012285362903763}}};
    const double half = t / 2;
    double sum = 0;
    for (const auto& [offset, weight] : rule) {
        sum += weight *
               (glm::length(velocity(half - half * offset)) + glm::length(velocity(half + half * offset)));
    }
    return sum * half;
}

double Cubic::nearest(glm::dvec2 point) const {
    if (is_line()) {
        const double length = squared_distance(from, to);
        return length > 0 ? std::clamp(glm::dot(point - from, to - from) / length, 0.0, 1.0) : 0;
    }
    const auto distance = [&](double t) { return squared_distance(at(t), point); };
    constexpr int starts = 32;
    double best = 0;
    for (int start = 1; start <= starts; ++start) {
        if (const double t = start / double{starts}; distance(t) < distance(best)) best = t;
    }
    for (int halving = 1; halving < 44; ++halving) {
        const double step = std::ldexp(1.0 / starts, -halving);
        for (const double t : {std::max(best - step, 0.0), std::min(best + step, 1.0)}) {
            if (distance(t) < distance(best)) best = t;
        }
    }
    return best;
}

}  // namespace scenery
