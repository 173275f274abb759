#pragma once

#include <glm/geometric.hpp>
#include <optional>
#include <random>

#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/booleans.h"
#include "renderer/geometry/swept_disc.h"

namespace scenery {

/// Shapes within 0 to 100. Half of them lie on a coarse grid, so that they share corners, edges and curves.
class RandomOutlines {
public:
    explicit RandomOutlines(unsigned seed) : dice_(seed) {}

    int below(int count) { return static_cast<int>(dice_() % count); }
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(dice_()) / 0x1p32;
    }
    glm::dvec2 anywhere() { return glm::dvec2{between(0, 100), between(0, 100)}; }

    FilledOutline shape() {
        on_grid_ = below(2) == 0;
        const FillRule rule = below(2) == 0 ? FillRule::nonzero : FillRule::evenodd;
        const glm::dvec2 first = point();
        const glm::dvec2 second = point();
        const auto kind = below(6);
        if (kind == 0) return {rectangle_outline(Rect::between(first, second), 10 * below(3))};
        if (kind == 1) return {ellipse_outline(Rect::between(first, second))};
        if (kind == 2) return {swept_disc(first, second, 10 + 10 * below(2))};
        return {scribble(below(2) == 0), rule};
    }

private:
    glm::dvec2 point() { return on_grid_ ? glm::dvec2{20 * below(6), 20 * below(6)} : anywhere(); }

    Outline scribble(bool curved) {
        std::vector<Contour> contours(1 + below(2));
        for (Contour& contour : contours) {
            contour.closed = below(4) > 0;
            for (int count = 1 + below(6); count > 0; --count) {
                PathNode& node = contour.nodes.emplace_back(PathNode{point()});
                if (curved && below(3) > 0) node.in = point();
                if (curved && below(3) > 0) node.out = point();
            }
        }
        return Outline(std::move(contours));
    }

    std::mt19937 dice_;
    bool on_grid_ = false;
};

/// Whether `result` is wrong at `point`, by either fill rule. Within `margin` of an operand's edge it is not.
inline bool is_wrong_at(glm::dvec2 point, const Outline& result, const FilledOutline& first,
                        const FilledOutline& second, BooleanOp op, double margin) {
    const bool in_first = first.outline.contains(point, first.rule);
    const bool in_second = second.outline.contains(point, second.rule);
    const bool wanted = op == BooleanOp::unite ? in_first || in_second
                                               : in_first && in_second == (op == BooleanOp::intersect);
    if (result.contains(point, FillRule::nonzero) == wanted &&
        result.contains(point, FillRule::evenodd) == wanted)
        return false;
    const auto is_on_edge = [&](const Outline& outline) {
        std::vector<Contour> closed = outline.contours();
        for (Contour& contour : closed) contour.closed = true;
        return Outline(std::move(closed)).nearest(point, margin).has_value();
    };
    return !is_on_edge(first.outline) && !is_on_edge(second.outline) && !is_on_edge(result);
}

}  // namespace scenery
