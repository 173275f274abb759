#include "renderer/scene/surface_item.h"

#include <fmt/core.h>

#include <glm/common.hpp>

#include "renderer/base/text.h"
#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/limits.h"
#include "renderer/geometry/placement.h"

namespace scenery {

Outline SurfaceItem::outline() const {
    if (shaping->path) return *shaping->path;
    return shaping->shape == BoxShape::ellipse ? ellipse_outline(rect())
                                               : rectangle_outline(rect(), shaping->radius);
}

void SurfaceItem::set_path(Outline path) {
    Shaping& own = shaping.edit();
    own.path = std::move(path);
    own.shape = BoxShape::rectangle;
    own.radius = 0;
    size = {0, 0};
}

std::optional<Rect> own_bounds(const SurfaceItem& surface) {
    const Shaping& shaping = *surface.shaping;
    if (shaping.path && shaping.path->empty()) return std::nullopt;
    Rect bounds = surface.rect();
    for (const TrimBand& trim : shaping.trims)
        bounds = bounds.united(
            bounds_with(trim, shaping.path ? *shaping.path : rectangle_outline(surface.rect())));
    return bounds;
}

bool is_hit(const SurfaceItem& surface, glm::dvec2 point, glm::dvec2 least) {
    const Shaping& shaping = *surface.shaping;
    const bool filled = !surface.finish.empty();
    if (filled && surface.is_rectangle() && shaping.trims.empty()) {
        const glm::dvec2 padding = glm::max(least - surface.size, 0.0) / 2.0;
        return Rect{-padding, surface.size + padding}.contains(point);
    }
    const Outline outline = surface.outline();
    const bool inside = outline.contains(point, shaping.fill_rule);
    if ((inside && filled) || outline.nearest(point, std::max(least.x, least.y) / 2)) return true;
    return std::ranges::any_of(shaping.trims, [&](const TrimBand& trim) {
        const std::optional<OutlinePlace> place = outline.nearest(point, trim.width);
        return place && covers(trim, point - place->point, outline.contours()[place->contour].closed, inside);
    });
}

void shift_pattern(SurfaceItem& surface, glm::dvec2 by) {
    surface.cut_offset = tidied(surface.cut_offset + by);
}

bool uses_finish(const SurfaceItem& surface, std::string_view finish) {
    bool uses = false;
    for_each_finish_name(surface, [&](const std::string& name) { uses = uses || same_name(name, finish); });
    return uses;
}

void check_rules(const SurfaceItem& surface, RuleCheck& check) {
    if (!surface.shaping->path && (surface.size.x <= 0 || surface.size.y <= 0)) {
        check.refuse("size", fmt::format("expected two numbers above 0, found [{}, {}]", surface.size.x,
                                         surface.size.y));
    }
    check.range("size", surface.size, 0, max_coordinate);
    check.coordinate("motif_origin_offset", surface.motif_origin_offset);
    check.coordinate("cut_offset", surface.cut_offset);
    if (surface.shaping.is_default()) return;
    check_rules(*surface.shaping, check);
    for (const TrimBand& trim : surface.shaping->trims) {
        if (!check.violation && !trim.dashes.empty() && dash_count(trim, surface.outline()) > max_dashes)
            check.refuse("trims",
                         fmt::format("a trim is limited to {} dashes; make them longer", max_dashes));
    }
}

}  // namespace scenery
