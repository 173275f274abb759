#include "renderer/geometry/booleans.h"

namespace scenery {
namespace {

/// With the lines that close its open contours.
bool may_pass_through(const Outline& outline, const Rect& area) {
    bool near = false;
    const auto meets = [&](const Rect& box) { return !near && box.overlaps(area); };
    for (std::size_t number = 0; number < outline.contours().size(); ++number) {
        const Contour& contour = outline.contours()[number];
        near = near || meets(Rect::between(contour.nodes.front().point, contour.nodes.back().point));
        outline.walk(
            number, meets, [&](std::size_t /*index*/) { near = true; },
            [](std::size_t /*first*/, std::size_t /*end*/) {});
    }
    return near;
}

}  // namespace

bool may_overlap(const FilledOutline& shape, const Rect& area) {
    return may_pass_through(shape.outline, area) || shape.outline.contains(area.center(), shape.rule);
}

bool surely_holds(const FilledOutline& shape, const Rect& area) {
    const glm::dvec2 rounding = area.size() * 1e-9;
    return !may_pass_through(shape.outline, {area.min + rounding, area.max - rounding}) &&
           shape.outline.contains(area.center(), shape.rule);
}

}  // namespace scenery
