#include "app/editor/overlay.h"

#include "renderer/scene/tree_queries.h"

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

void Overlay::add_item(Ink ink, const Viewport& viewport, const ItemTree& tree, ItemId item) {
    const Transform frame = to_layer(tree, item);
    if (const std::optional<Rect> bounds = tree.own_bounds(item); bounds && !frame.is_degenerate())
        add_rect(ink, viewport, frame, *bounds);
}

}  // namespace scenery
