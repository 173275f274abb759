#include "renderer/geometry/booleans.h"

#include <scenery/error.h>

#include <utility>

#include "renderer/geometry/booleans/clipping.h"
#include "renderer/geometry/placement.h"

namespace scenery {
namespace {

Outline boundary_by_any_means(const Operands& operands, Membership membership) {
    // Edges that are just about the tolerance apart can be judged both ways, and then a wider one decides.
    for (const double widening : {1, 7, 50}) {
        Arrangement arrangement(operands, tolerance_for(operands) * widening);
        if (auto boundary = boundary_of(arrangement, operands[0], membership)) return *boundary;
        arrangement.settle();
        if (auto boundary = boundary_of(arrangement, operands[0], membership)) return *boundary;
    }
    return clipped_as_polygons(operands, membership);
}

const Outline& no_area() {
    static const Outline none = Outline().as_untangled();
    return none;
}

Outline untangled_or_refused(const FilledOutline& shape) {
    // Past this, products of coordinates overflow.
    constexpr double most_reach = 1e60;
    if (shape.outline.empty() || shape.outline.reach() > most_reach) return no_area();
    if (shape.outline.is_untangled()) return shape.outline;
    return boundary_by_any_means({shape.outline, no_area()}, {shape.rule});
}

}  // namespace

Outline combined(const FilledOutline& first, const FilledOutline& second, BooleanOp op) {
    const Operands operands{untangled_or_refused(first), untangled_or_refused(second)};
    if (operands[0].empty()) return op == BooleanOp::unite ? operands[1] : no_area();
    if (operands[1].empty()) return op == BooleanOp::intersect ? no_area() : operands[0];
    return boundary_by_any_means(operands, {.op = op});
}

Outline untangled(const FilledOutline& shape) {
    try {
        return untangled_or_refused(shape);
    } catch (const Error&) {
        return shape.outline;
    }
}

Outline united(std::span<const Outline> outlines) {
    if (outlines.size() < 2) return outlines.empty() ? no_area() : untangled_or_refused({outlines.front()});
    // By halves, so that no part is copied more than a few times.
    const std::size_t half = outlines.size() / 2;
    return combined({united(outlines.first(half))}, {united(outlines.subspan(half))}, BooleanOp::unite);
}

Outline untangled_in(const Transform& frame, const Outline& outline) {
    if (frame == Transform{}) return outline;
    const glm::dvec2 size = frame(outline.bounds()).size();
    const bool can_round = std::max(size.x, size.y) >= 1;
    const auto map = [&](glm::dvec2 point) { return can_round ? tidied(frame(point)) : frame(point); };
    std::vector<Contour> contours = outline.contours();
    for (Contour& contour : contours) {
        for (PathNode& node : contour.nodes) node = {map(node.point), map(node.in), map(node.out)};
        if (frame.determinant() < 0) contour.reverse();
    }
    const Outline mapped(std::move(contours));
    return outline.is_untangled() ? mapped.as_untangled() : mapped;
}

}  // namespace scenery
