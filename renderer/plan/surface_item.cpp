#include "renderer/plan/surface_item.h"

#include <cmath>

namespace scenery {
namespace {

/// A frame split into what keeps distances from its edges, and what stretches them.
struct EdgeFrame {
    Transform to_aligned;  ///< From pixels to distances along the normals of its left and top edges.
    glm::dvec2 stretch;    ///< Those distances, for one unit of the frame at zoom 1.
};

EdgeFrame edge_frame_of(const Transform& frame) {
    if (frame.only_moves()) return {{}, {1, 1}};
    const glm::dvec2 lengths = frame.axis_lengths();
    // Turns that add up to a quarter must come out upright, as a quarter turn does.
    const auto unit = [](glm::dvec2 axis, double length) {
        axis /= length;
        if (std::abs(axis.x) < 1e-12) return glm::dvec2(0, std::copysign(1.0, axis.y));
        return std::abs(axis.y) < 1e-12 ? glm::dvec2(std::copysign(1.0, axis.x), 0) : axis;
    };
    const Transform axes{{0, 0}, unit(frame.x_axis, lengths.x), unit(frame.y_axis, lengths.y)};
    const double side = axes.determinant() < 0 ? -1 : 1;
    const double slant = std::abs(axes.determinant());
    return {{{0, 0},
             glm::dvec2(axes.y_axis.y, -axes.x_axis.y) * side,
             glm::dvec2(-axes.y_axis.x, axes.x_axis.x) * side},
            slant > 1 - 1e-12 ? lengths : lengths * slant};
}

}  // namespace

bool SurfacePlanner::plan_plain(const Footprint& footprint, const Inherited& parent) {
    if (smooth_) return shapes_.plan_plain(footprint, parent);
    const glm::dvec2 anchor = parent.frame.origin;
    const std::optional<IntRect> open = open_pixels(footprint.bounds.moved(anchor));
    if (!open) return false;
    Material& material = materials_.of(footprint, parent.opacity, {1, 1}, false);
    if (open->empty() || material.quad.color.a == 0) return true;
    if (material.anchor != anchor && material.quad.fill != QuadList::marker_fill) {
        material.anchor = anchor;
        material.quad.uv_origin =
            within_one_repeat((viewport_.to_world({0, 0}) - anchor + material.bias) / material.period);
    }
    Quad quad = material.quad;
    quad.pixels = *open;
    planner_.add(quad);
    return true;
}

bool SurfacePlanner::plan(const SurfaceItem& surface, glm::dvec2 position, const Footprint& footprint,
                          const Inherited& own) {
    if (smooth_ || surface.finish.empty() || !surface.shaping.is_default())
        return shapes_.plan(surface, position, footprint, own);
    const Rect bounds = own.frame(surface.rect());
    if (!bounds.overlaps(viewport_.visible())) return true;
    const std::optional<IntRect> open = open_pixels(bounds);
    if (!open) return false;

    // All in aligned pixels. A quarter turn or a flip keeps the exact pixels of an upright quad.
    const auto [to_aligned, stretch] = edge_frame_of(own.frame);
    const glm::dvec2 pixels_a_unit = stretch * viewport_.zoom;
    const glm::dvec2 corner = to_aligned(viewport_.to_pixel(own.frame.origin));
    Rect shown = to_aligned(Rect{open->min, open->max});
    if (to_aligned.x_axis.x * to_aligned.y_axis.x != 0 || to_aligned.x_axis.y * to_aligned.y_axis.y != 0) {
        shown = shown.clipped(
            Rect::at(corner - to_aligned(glm::dvec2(Viewport::edge_bias)), surface.size * pixels_a_unit));
    }
    if (shown.empty() && !open->empty()) return true;

    const Material& material =
        materials_.of(footprint, own.opacity, stretch, view_.view.direct || surface.draft);
    if (open->empty() || material.quad.color.a == 0) return true;
    const glm::dvec2 pattern_at_origin =
        surface.pattern_origin(position, material.kind) - corner / pixels_a_unit;
    Quad quad = material.quad;
    quad.pixels = *open;
    if (quad.fill != QuadList::marker_fill)
        quad.uv_origin = within_one_repeat((pattern_at_origin + material.bias) / material.period);
    if (material.artwork) {
        const Rect pattern =
            Rect::at(pattern_at_origin + shown.min / pixels_a_unit, shown.size() / pixels_a_unit);
        const Transform to_pixels = to_aligned.inverse() * Transform::of(shown.min, 0, pixels_a_unit);
        quad = materials_.artwork_quad(material, pattern, to_pixels, *open).value_or(quad);
    }
    if (to_aligned.only_moves()) {
        planner_.add(quad);
    } else {
        planner_.add_oriented(quad, {{to_aligned.x_axis.x, to_aligned.y_axis.x},
                                     {to_aligned.x_axis.y, to_aligned.y_axis.y},
                                     {shown.min, shown.max}});
    }
    return true;
}

std::optional<IntRect> SurfacePlanner::open_pixels(const Rect& bounds) const {
    const IntRect pixels = viewport_.pixels_in(bounds);
    const IntRect open =
        planner_.coverage().open_part(pixels.empty() ? viewport_.pixels_touched(bounds) : pixels);
    if (open.empty()) return std::nullopt;
    return pixels.empty() ? IntRect{} : open;
}

}  // namespace scenery
