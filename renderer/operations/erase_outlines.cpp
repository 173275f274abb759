#include <utility>

#include "renderer/geometry/booleans.h"
#include "renderer/operations/erase.h"

namespace scenery {
namespace {

std::optional<Outline> if_changed(const Outline& before, Outline after) {
    return after == before ? std::nullopt : std::optional(std::move(after));
}

/// One that encloses nothing may still have trims, and is cut as a line.
std::optional<Outline> area_without(const FilledOutline& shape, const Outline& eraser) {
    if (!shape.outline.is_untangled() && !may_overlap(shape, eraser.bounds())) return std::nullopt;
    const Outline area = combined(shape, {}, BooleanOp::unite);
    if (area.empty()) return if_changed(shape.outline, lines_outside(shape.outline, {eraser}));
    return if_changed(area, combined({area}, {eraser}, BooleanOp::subtract));
}

bool needs_an_inside(const TrimBand& trim) {
    return trim.align != TrimAlign::center || trim.facing;
}

}  // namespace

std::optional<Outline> outline_without(const SurfaceItem& surface, const Outline& eraser) {
    const FilledOutline shape{surface.outline(), surface.shaping->fill_rule};
    if (!surface.finish.empty()) return area_without(shape, eraser);
    std::optional<Outline> lines = if_changed(shape.outline, lines_outside(shape.outline, {eraser}));
    // With no trims it draws nothing, and is there as the area of a body.
    const std::vector<TrimBand>& trims = surface.shaping->trims;
    if (!trims.empty() && (!lines || std::ranges::none_of(trims, needs_an_inside))) return lines;

    std::vector<Contour> closed;
    std::vector<Contour> open;
    for (const Contour& contour : shape.outline.contours())
        (contour.closed ? closed : open).push_back(contour);
    Outline rings(std::move(closed));
    if (trims.empty() || lines_outside(rings, {eraser}) != rings)
        rings = area_without({rings, shape.rule}, eraser).value_or(rings);
    std::vector<Contour> left = lines_outside(Outline(std::move(open)), {eraser}).contours();
    left.insert(left.begin(), rings.contours().begin(), rings.contours().end());
    return if_changed(shape.outline, Outline(std::move(left)));
}

}  // namespace scenery
