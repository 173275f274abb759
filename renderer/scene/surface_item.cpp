#include "renderer/scene/surface_item.h"

#include <fmt/core.h>

#include <glm/common.hpp>

#include "renderer/geometry/limits.h"
#include "renderer/geometry/placement.h"

namespace scenery {

bool is_hit(const SurfaceItem& surface, glm::dvec2 point, glm::dvec2 least) {
    const glm::dvec2 padding = glm::max(least - surface.size, 0.0) / 2.0;
    return Rect{-padding, surface.size + padding}.contains(point);
}

void shift_pattern(SurfaceItem& surface, glm::dvec2 by) {
    surface.cut_offset = tidied(surface.cut_offset + by);
}

void check_rules(const SurfaceItem& surface, RuleCheck& check) {
    if (surface.size.x <= 0 || surface.size.y <= 0) {
        check.refuse("size", fmt::format("expected two numbers above 0, found [{}, {}]", surface.size.x,
                                         surface.size.y));
    }
    check.range("size", surface.size, 0, max_coordinate);
    check.coordinate("motif_origin_offset", surface.motif_origin_offset);
    check.coordinate("cut_offset", surface.cut_offset);
}

}  // namespace scenery
