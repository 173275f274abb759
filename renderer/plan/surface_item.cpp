#include "renderer/plan/surface_item.h"

#include <bit>
#include <cmath>

#include "materials/artwork.h"
#include "materials/color.h"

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
    const glm::dvec2 anchor = parent.frame.origin;
    const std::optional<IntRect> open = open_pixels(footprint.bounds.moved(anchor));
    if (!open) return false;
    Material& material = material_of(footprint, parent.opacity, {1, 1}, false);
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
        material_of(footprint, own.opacity, stretch, view_.view.direct || surface.draft);
    if (open->empty() || material.quad.color.a == 0) return true;
    const glm::dvec2 pattern_at_origin =
        surface.pattern_origin(position, material.kind) - corner / pixels_a_unit;
    Quad quad = material.quad;
    quad.pixels = *open;
    if (quad.fill != QuadList::marker_fill)
        quad.uv_origin = within_one_repeat((pattern_at_origin + material.bias) / material.period);
    if (material.direct_artist) {
        fill_with_artwork(
            quad, *material.direct_artist,
            Rect::at(pattern_at_origin + shown.min / pixels_a_unit, shown.size() / pixels_a_unit),
            to_aligned.inverse() * Transform::of(shown.min, 0, pixels_a_unit));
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

SurfacePlanner::Material& SurfacePlanner::material_of(const Footprint& footprint, double opacity,
                                                      glm::dvec2 stretch, bool direct) {
    const Color tint = faded(footprint.tint.value_or(white), opacity);
    const std::uint64_t kind = footprint.kind ? 1 + static_cast<std::uint64_t>(*footprint.kind) : 0;
    const MaterialKey key{std::uint64_t{footprint.finish} << 36 | std::uint64_t{direct} << 35 | kind << 33 |
                              std::uint64_t{footprint.tint.has_value()} << 32 |
                              std::bit_cast<std::uint32_t>(tint),
                          std::bit_cast<std::uint64_t>(glm::vec2(stretch))};
    const auto found = materials_.find(key);
    if (found != materials_.end()) return found->second;
    return materials_.emplace(key, make_material(footprint, tint.a, stretch, direct)).first->second;
}

SurfacePlanner::Material SurfacePlanner::make_material(const Footprint& footprint, std::uint8_t alpha,
                                                       glm::dvec2 stretch, bool direct) {
    const std::optional<Finish> finish =
        resolve_finish(document_.items.finish_name(footprint), document_.settings.finishes);
    if (!finish || (finish->image() && !finish->image()->asset->usable()))
        return {.quad = {.color = white, .fill = QuadList::marker_fill}};

    Material material{.quad = {.color = with_alpha(footprint.tint.value_or(finish->default_tint), alpha),
                               .fill = QuadList::flat_fill,
                               .opaque = alpha == 255},
                      .kind = footprint.kind.value_or(finish->default_kind),
                      .period = finish->period};
    if (alpha == 0 || finish->is_flat()) return material;
    if (direct && finish->artist()) {
        material.direct_artist = finish->artist();
    } else {
        fill_with_style(material, *finish, stretch, direct);
    }
    return material;
}

/// An image has no artwork to draw direct: its untinted style is tinted on the screen instead.
void SurfacePlanner::fill_with_style(Material& material, const Finish& finish, glm::dvec2 stretch,
                                     bool direct) {
    Quad& quad = material.quad;
    const Color baked_tint = direct ? white : with_alpha(quad.color, 255);
    const glm::dvec2 pixels_a_unit = stretch * viewport_.zoom;
    StyleFill fill{.style = {finish.style_key(baked_tint, material.kind), finish},
                   .base_color = baked_tint,
                   .repeats_per_pixel = 1.0 / (finish.period * pixels_a_unit)};
    if (const ImageArt* image = finish.image()) {
        fill.base_color = multiplied(image->asset->mean, baked_tint);
        fill.filter = image->filter;
        quad.opaque = quad.opaque && image->asset->mean.a == 255;
    }
    if (!direct) quad.color = with_alpha(white, quad.color.a);
    material.bias = sampling_bias(fill.filter) / pixels_a_unit;
    quad.fill = planner_.share_fill(std::move(fill));
}

/// Past the triangle limit the quad stays flat, in its base colour.
void SurfacePlanner::fill_with_artwork(Quad& quad, const Artist& artist, const Rect& pattern,
                                       const Transform& to_pixels) {
    if (!planner_.spend_triangles(estimate_triangles(artist, pattern.size()))) return;
    quad.fill = planner_.add_fill(ArtworkFill{&artist, quad.color, pattern, to_pixels});
    quad.color = with_alpha(white, quad.color.a);
    quad.uv_origin = {0, 0};
}

}  // namespace scenery
