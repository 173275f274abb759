#pragma once

#include <scenery/types.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

namespace scenery {

[[nodiscard]] inline glm::dvec2 to_glm(Vec2 v) {
    return {v.x, v.y};
}

[[nodiscard]] inline Vec2 to_vec2(glm::dvec2 v) {
    return {v.x, v.y};
}

/// Axis-aligned and half open: it holds `min` but not `max`.
template <typename T>
struct BasicRect {
    using Point = glm::vec<2, T>;

    Point min{0};
    Point max{0};

    [[nodiscard]] static BasicRect at(Point corner, Point size) { return {corner, corner + size}; }
    [[nodiscard]] static BasicRect between(Point a, Point b) { return BasicRect{a, a}.united({b, b}); }

    [[nodiscard]] Point size() const { return max - min; }
    [[nodiscard]] Point center() const { return (min + max) / T{2}; }
    [[nodiscard]] bool empty() const { return !(min.x < max.x && min.y < max.y); }
    [[nodiscard]] double area() const {
        return empty() ? 0 : static_cast<double>(max.x - min.x) * static_cast<double>(max.y - min.y);
    }
    /// Clockwise from `min`.
    [[nodiscard]] std::array<Point, 4> corners() const { return {min, {max.x, min.y}, max, {min.x, max.y}}; }

    [[nodiscard]] bool contains(Point p) const {
        return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y;
    }
    [[nodiscard]] bool contains(const BasicRect& r) const {
        return r.min.x >= min.x && r.max.x <= max.x && r.min.y >= min.y && r.max.y <= max.y;
    }
    [[nodiscard]] bool overlaps(const BasicRect& r) const {
        return min.x < r.max.x && r.min.x < max.x && min.y < r.max.y && r.min.y < max.y;
    }

    [[nodiscard]] BasicRect clipped(const BasicRect& r) const {
        return {{std::max(min.x, r.min.x), std::max(min.y, r.min.y)},
                {std::min(max.x, r.max.x), std::min(max.y, r.max.y)}};
    }
    [[nodiscard]] BasicRect united(const BasicRect& r) const {
        return {{std::min(min.x, r.min.x), std::min(min.y, r.min.y)},
                {std::max(max.x, r.max.x), std::max(max.y, r.max.y)}};
    }
    [[nodiscard]] BasicRect grown(T margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] BasicRect moved(Point by) const { return {min + by, max + by}; }

    bool operator==(const BasicRect&) const = default;
};

using Rect = BasicRect<double>;
/// Whole pixels, texels or cells.
using IntRect = BasicRect<int>;

/// Grows `bounds`, which may be nothing yet, to hold `rect`.
inline void include(std::optional<Rect>& bounds, const Rect& rect) {
    bounds = bounds ? bounds->united(rect) : rect;
}

}  // namespace scenery
