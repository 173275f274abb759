#include "app/editor/body_overlay.h"

#include "renderer/bodies/item_bodies.h"
#include "renderer/scene/body_shapes.h"

namespace scenery {
namespace {

Ink ink_of(BodyKind kind) {
    return kind == BodyKind::solid ? Ink::collider : kind == BodyKind::one_way ? Ink::one_way : Ink::sensor;
}

}  // namespace

BodyOverlay::Known BodyOverlay::look_round(const Document& document, const Layer& layer, const Rect& sight) {
    constexpr std::size_t most_before_a_blur = 20'000;
    Known known{sight.grown(sight.size().y / 8)};
    std::vector<Body> bodies;
    if (const auto* map = std::get_if<TilemapLayer>(&layer.content))
        bodies = bodies_near(*map, known.area, {});
    try {
        if (layer.holds_items())
            bodies =
                item_bodies(document, layer, most_before_a_blur, known.area, ColliderOptions().tolerance);
    } catch (const Error&) {
        return known;
    }
    for (const Body& body : bodies) known.outlines.emplace_back(body.kind, outline_of(body));
    return known;
}

void BodyOverlay::draw(Overlay& overlay, const Session& session) {
    const Document& document = session.document();
    const std::pair version{document.revision, world_maps_read(document)};
    if (std::exchange(version_, version) != version) layers_.clear();
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        const Viewport viewport = session.viewport(index);
        const Rect sight = viewport.visible();
        Known& known = layers_[document.layers[index].id];
        // From closer, there may be few enough to show.
        if (!known.area.contains(sight) || known.area.area() > 4 * sight.area())
            known = look_round(document, document.layers[index], sight);
        for (const auto& [kind, outline] : known.outlines) {
            if (outline.node_count() > 1) {
                overlay.add_outline(ink_of(kind), viewport, {}, outline);
            } else {
                overlay.add_mark(ink_of(kind), viewport, viewport.to_pixel(outline.bounds().min), 3,
                                 Mark::diamond);
            }
        }
    }
}

}  // namespace scenery
