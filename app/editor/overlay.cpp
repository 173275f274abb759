#include "app/editor/overlay.h"

namespace scenery {

void Overlay::add_rect(Ink ink, const Viewport& viewport, const Transform& frame, const Rect& rect,
                       bool filled) {
    constexpr double margin_pixels = 16;
    const Rect near = viewport.visible().grown(margin_pixels / viewport.zoom);
    const Rect part = rect.clipped(frame.inverse()(near));
    if (part.min.x > part.max.x || part.min.y > part.max.y) return;
    Shape& shape = shapes.emplace_back(Shape{.ink = ink, .filled = filled});
    for (const glm::dvec2 corner : part.corners()) shape.points.push_back(viewport.to_pixel(frame(corner)));
}

}  // namespace scenery
