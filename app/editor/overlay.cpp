#include "app/editor/overlay.h"

#include <glm/geometric.hpp>

#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// Turns curves into stretches of short lines, as far as they are in sight. All is in pixels.
class OutlineTracer {
public:
    OutlineTracer(Overlay& overlay, Ink ink, glm::dvec2 size)
        : overlay_(overlay), ink_(ink), sight_(Rect{{0, 0}, size}.grown(16)) {}

    /// Smaller things are drawn as their chords.
    static constexpr double grain = 1.5;

    [[nodiscard]] bool sees(const Rect& box) const { return sight_.overlaps(box); }

    void trace(const Cubic& curve, int depth = 0) {
        constexpr int deepest = 64;
        constexpr double tolerance = 0.2;
        if (!sees(curve.hull()) || depth == deepest) {
            lift();
        } else if (curve.steps_within(tolerance) == 1 && sight_.grown(500).contains(curve.hull())) {
            add_line(curve.from, curve.to);
        } else {
            const auto [first, second] = curve.split(0.5);
            trace(first, depth + 1);
            trace(second, depth + 1);
        }
    }

    void lift() { drawing_ = false; }

private:
    void add_line(glm::dvec2 from, glm::dvec2 to) {
        // The window counts a line's vertices in 16 bits.
        constexpr std::size_t most_points = 4000;
        if (!drawing_ || overlay_.shapes.back().points.size() == most_points) {
            overlay_.shapes.push_back({.ink = ink_, .points = {from, to}, .curved = true});
            drawing_ = true;
            return;
        }
        std::vector<glm::dvec2>& points = overlay_.shapes.back().points;
        if (glm::distance(points[points.size() - 2], points.back()) < grain) points.pop_back();
        points.push_back(to);
    }

    Overlay& overlay_;
    Ink ink_;
    Rect sight_;
    bool drawing_ = false;
};

}  // namespace

void Overlay::add_rect(Ink ink, const Viewport& viewport, const Transform& frame, const Rect& rect,
                       bool filled) {
    constexpr double margin_pixels = 16;
    const Rect near = viewport.visible().grown(margin_pixels / viewport.zoom);
    const Rect part = rect.clipped(frame.inverse()(near));
    if (part.min.x > part.max.x || part.min.y > part.max.y) return;
    Shape& shape = shapes.emplace_back(Shape{.ink = ink, .filled = filled});
    for (const glm::dvec2 corner : part.corners()) shape.points.push_back(viewport.to_pixel(frame(corner)));
}

void Overlay::add_outline(Ink ink, const Viewport& viewport, const Transform& frame, const Outline& outline) {
    const auto pixel = [&](glm::dvec2 own) { return viewport.to_pixel(frame(own)); };
    OutlineTracer tracer(*this, ink, viewport.size);
    const auto matters = [&](const Rect& own) {
        const Rect box{viewport.to_pixel(frame(own).min), viewport.to_pixel(frame(own).max)};
        return tracer.sees(box) && std::max(box.size().x, box.size().y) > OutlineTracer::grain;
    };
    for (std::size_t number = 0; number < outline.contours().size(); ++number) {
        const Contour& contour = outline.contours()[number];
        const auto trace = [&](std::size_t index) {
            const Cubic curve = contour.segment(index);
            tracer.trace(
                {pixel(curve.from), pixel(curve.from_handle), pixel(curve.to_handle), pixel(curve.to)});
        };
        outline.walk(number, matters, trace, [&](std::size_t first, std::size_t end) {
            tracer.trace(Cubic::line(pixel(contour.nodes[first].point), pixel(contour.segment(end - 1).to)));
        });
        tracer.lift();
    }
}

void Overlay::add_mark(Ink ink, const Viewport& viewport, glm::dvec2 pixel, double radius, Mark mark,
                       std::optional<Color> fill) {
    if (!Rect{{0, 0}, viewport.size}.grown(radius).contains(pixel)) return;
    const bool is_disc = mark == Mark::disc;
    const int corners = is_disc ? 16 : 4;
    Shape& shape = shapes.emplace_back(Shape{.ink = ink, .filled = true, .curved = is_disc, .fill = fill});
    const glm::dvec2 first = is_disc ? glm::dvec2(radius * 1.15, 0) : glm::dvec2(radius);
    for (int corner = 0; corner < corners + (is_disc ? 1 : 0); ++corner)
        shape.points.push_back(
            Transform::of(pixel, (mark == Mark::diamond ? 45 : 0) + 360.0 * corner / corners)(first));
}

void Overlay::add_item(Ink ink, const Viewport& viewport, const ItemTree& tree, ItemId item) {
    const Transform frame = to_layer(tree, item);
    const std::optional<Rect> box = handle_box(tree, item);
    if (!box || frame.is_degenerate()) return;
    if (const SurfaceItem* surface = tree[item].surface(); surface && !surface->is_rectangle()) {
        add_outline(ink, viewport, frame, surface->outline());
    } else if (const GroupItem* group = tree[item].group();
               group && group->cuts_into(*tree.siblings(item).bounds())) {
        add_outline(ink, viewport, frame, *group->clip);
    } else {
        add_rect(ink, viewport, frame, *box);
    }
}

std::optional<Rect> handle_box(const ItemTree& tree, ItemId item) {
    const SurfaceItem* surface = tree[item].paint();
    if (!surface && tree.footprint(item.index).traits.changes) return tight_bounds(tree, item, {});
    return surface && !surface->rect().empty() ? surface->rect() : tree.own_bounds(item);
}

}  // namespace scenery
