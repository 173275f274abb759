#include "app/editor/tools/picking.h"

#include <glm/common.hpp>

namespace scenery {
namespace {

/// Those that overlap `pixels` and pass `test(surface, the same area in its layer)`, back to front.
template <typename Test>
std::vector<FoundSurface> pick_surfaces(const Session& session, const Rect& pixels, const Test& test) {
    std::vector<FoundSurface> found;
    for (std::size_t layer = 0; layer < session.document().layers.size(); ++layer) {
        const SurfacesLayer* surfaces = session.surfaces_of(layer);
        if (!surfaces || !session.editable(layer)) continue;
        const Viewport viewport = session.viewport(layer);
        const Rect area{viewport.to_world(pixels.min), viewport.to_world(pixels.max)};
        for (const SurfacesLayer::Slot slot : surfaces->overlapping(area)) {
            if (test((*surfaces)[slot], area)) found.push_back({layer, &(*surfaces)[slot]});
        }
    }
    return found;
}

}  // namespace

std::vector<FoundSurface> surfaces_at(const Session& session, glm::dvec2 pixel, double least_pixels) {
    const auto is_hit = [](const Surface& surface, const Rect& area) {
        const glm::dvec2 size = to_glm(surface.size);
        const glm::dvec2 padding = glm::max(area.size() - size, 0.0) / 2.0;
        return Rect{-padding, size + padding}.contains(frame_of(surface).inverse()(area.center()));
    };
    std::vector<FoundSurface> found =
        pick_surfaces(session, Rect{pixel, pixel}.grown(least_pixels / 2), is_hit);
    std::ranges::reverse(found);
    return found;
}

std::vector<FoundSurface> surfaces_inside(const Session& session, const Rect& pixels) {
    return pick_surfaces(session, pixels, [](const Surface& surface, const Rect& area) {
        return area.contains(bounds_of(surface));
    });
}

}  // namespace scenery
