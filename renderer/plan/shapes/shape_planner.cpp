#include "renderer/plan/shapes/shape_planner.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numeric>

#include "materials/color.h"
#include "renderer/plan/shapes/artwork_pages.h"
#include "renderer/plan/shapes/pixel_maps.h"

namespace scenery {
namespace {

/// To where x is the offset of a linear gradient, and the distance from (0, 0) that of a radial one.
Transform to_gradient(const ColorGradient& gradient) {
    const Transform frame = gradient.frame();
    // With no length, it shows its last colour, as in SVG.
    return frame.is_degenerate() ? Transform{{2, 0}, {0, 0}, {0, 0}} : frame.inverse();
}

}  // namespace

bool ShapePlanner::plan_plain(const Footprint& footprint, const Inherited& parent) {
    const Viewport& viewport = view_.viewport;
    const Rect bounds = footprint.bounds.moved(parent.frame.origin);
    const IntRect pixels = planner_.coverage().open_part(viewport.pixels_round(bounds));
    if (pixels.empty()) return false;
    const IntRect inside =
        mask_rim({viewport.to_pixel(bounds.min), viewport.to_pixel(bounds.max)}, pixels, tools_.fill_mask);
    if (planner_.coverage().open_part(inside).empty() && !tools_.painter.shows(tools_.fill_mask))
        return false;

    const Material& material = materials_.of(footprint, parent.opacity, {1, 1}, false);
    if (material.quad.color.a == 0) return true;
    Paint paint{material.quad, material.solidity};
    if (material.quad.fill > QuadList::marker_fill) {
        paint.to_aligned.origin =
            (viewport.to_world({0, 0}) - parent.frame.origin + material.bias) * viewport.zoom;
        paint.period = material.period * viewport.zoom;
    }
    tools_.painter.paint_upright(inside, tools_.fill_mask, paint);
    return true;
}

bool ShapePlanner::plan(const SurfaceItem& surface, glm::dvec2 position, const Footprint& footprint,
                        const Inherited& own) {
    const Viewport& viewport = view_.viewport;
    const IntRect in_view = viewport.pixels_round(own.frame(*own_bounds(surface)));
    if (in_view.empty()) return true;
    const Sighting seen{surface,
                        footprint,
                        position,
                        own.opacity,
                        {viewport.to_pixel(own.frame.origin), own.frame.x_axis * viewport.zoom,
                         own.frame.y_axis * viewport.zoom},
                        planner_.coverage().open_part(in_view),
                        view_.view.direct || surface.draft};
    if (seen.pixels.empty()) return false;
    const std::vector<TrimBand>& trims = surface.shaping->trims;
    const bool is_filled = !surface.finish.empty();
    if (trims.empty() && surface.is_rectangle()) return !is_filled || plan_rectangle(seen);

    const Rect window =
        seen.to_pixels.inverse()(Rect{seen.pixels.min, seen.pixels.max}.grown(2 * block_side));
    const double density =
        own.peak_stretch > 0 ? own.peak_stretch * viewport.zoom : most_stretch(seen.to_pixels);
    const auto mesh = tools_.meshes.mesh_of(surface, density, window);
    const auto is_centred = [](const TrimMesh& trim) { return trim.side == TrimAlign::center; };
    if (is_filled || !std::ranges::all_of(mesh->trims, is_centred))
        tools_.converter.convert(mesh->fill, seen.to_pixels, surface.shaping->fill_rule, seen.pixels,
                                 tools_.fill_mask);
    bool shows = false;
    for (std::size_t index = trims.size(); index-- > 0;)
        shows = plan_trim(seen, trims[index], mesh->trims[index]) || shows;
    if (is_filled && surface.is_rectangle()) return plan_rectangle(seen) || shows;
    if (!is_filled || !tools_.painter.shows(tools_.fill_mask)) return shows;
    if (const Paint paint = fill_paint(seen); paint.quad.color.a != 0)
        tools_.painter.paint(tools_.fill_mask, paint);
    return true;
}

bool ShapePlanner::plan_rectangle(const Sighting& seen) {
    if (keeps_axes(seen.to_pixels)) return plan_upright(seen);
    const auto corners = seen.surface.rect().corners();
    Mask& mask = tools_.fill_mask;
    tools_.converter.convert({{corners.begin(), corners.end()}, {4}}, seen.to_pixels, FillRule::nonzero,
                             seen.pixels, mask);
    if (!tools_.painter.shows(mask)) return false;
    const Paint paint = fill_paint(seen);
    const Transform own_to_aligned = paint.to_aligned * seen.to_pixels;
    if (tools_.smooth && paint.quad.opaque && paint.period && keeps_axes(own_to_aligned)) {
        tools_.painter.paint_turned(own_to_aligned(seen.surface.rect()), seen.pixels, mask, paint);
    } else if (paint.quad.color.a != 0) {
        tools_.painter.paint(mask, paint);
    }
    return true;
}

bool ShapePlanner::plan_upright(const Sighting& seen) {
    Rect box = seen.to_pixels(seen.surface.rect());
    if (!tools_.smooth) box = to_whole_pixels(box);
    const IntRect inside = mask_rim(box, seen.pixels, tools_.fill_mask);
    if (planner_.coverage().open_part(inside).empty() && !tools_.painter.shows(tools_.fill_mask))
        return false;
    if (const Paint paint = fill_paint(seen); paint.quad.color.a != 0)
        tools_.painter.paint_upright(inside, tools_.fill_mask, paint);
    return true;
}

bool ShapePlanner::plan_trim(const Sighting& seen, const TrimBand& trim, const TrimMesh& mesh) {
    Mask& mask = tools_.trim_mask;
    tools_.converter.convert(mesh.band, seen.to_pixels, FillRule::nonzero, seen.pixels, mask);
    if (mesh.side != TrimAlign::center)
        mask = cut_mask(mask, tools_.fill_mask, mesh.side == TrimAlign::inside);
    if (!tools_.painter.shows(mask)) return false;
    if (trim.gradient && trim.finish == "paint") {
        if (const Paint paint = gradient_paint(seen, *trim.gradient, trim.tint); paint.quad.color.a != 0)
            tools_.painter.paint(mask, paint);
        return true;
    }
    const std::optional<Finish> finish = find_finish(document_, trim.finish);
    if (trim.follow && finish && !finish->is_flat()) {
        paint_following(seen, trim, *finish, mesh);
        return true;
    }
    const Paint paint =
        pattern_paint(seen, scaling(glm::dvec2(1 / trim.pattern_scale)), [&](glm::dvec2 stretch) {
            return materials_.make(
                finish,
                {trim.tint, {}, seen.opacity, stretch, seen.direct, true, seen.surface.shaping->vary});
        });
    if (paint.quad.color.a != 0) tools_.painter.paint(mask, paint);
    return true;
}

void ShapePlanner::paint_following(const Sighting& seen, const TrimBand& trim, const Finish& finish,
                                   const TrimMesh& mesh) {
    const Artist* artist = finish.artist();
    const bool is_image = finish.image() != nullptr;
    const glm::dvec2 scale = following_scale(finish, trim.width, trim.pattern_scale);
    // An image or a prefab on a trim is a run of whole pictures, such as a fence.
    const bool varied = artist && seen.surface.shaping->vary;
    const int periods = varied ? varied_periods : 1;
    RibbonPattern pattern{finish.period * scale * static_cast<double>(periods),
                          (artist ? artist->cells.x : 1) * periods, !is_image,
                          std::sqrt(std::abs(seen.to_pixels.determinant()))};
    // Rounded, so that the same trim at another angle shares its fill.
    pattern.density = static_cast<float>(pattern.density);
    const Material material = materials_.make(finish, {trim.tint,
                                                       {},
                                                       seen.opacity,
                                                       scale * pattern.density / view_.viewport.zoom,
                                                       seen.direct,
                                                       pattern.repeats_across,
                                                       varied});
    const Paint paint{material.quad, material.solidity};
    if (paint.quad.color.a == 0) return;
    if (paint.quad.fill == QuadList::marker_fill) {
        tools_.painter.paint(tools_.trim_mask, paint);
        return;
    }
    const Ribbon ribbon(mesh.spine, trim.width, pattern, seen.to_pixels, seen.pixels);
    std::vector<EdgeBlock> blocks = tools_.painter.lay_following(tools_.trim_mask, paint, ribbon);
    std::optional<ArtworkPages> pages;
    if (material.artwork) pages.emplace(blocks, material, scaling(scale * pattern.density), materials_);
    for (EdgeBlock& block : blocks) {
        const Quad& like = pages ? pages->quad_of(block) : paint.quad;
        if (pages) block.color = premultiplied(like.color);
        planner_.add_edge(glm::ivec2(block.corner) / block_side, block, like);
    }
}

Paint ShapePlanner::fill_paint(const Sighting& seen) {
    const Shaping& shaping = *seen.surface.shaping;
    if (shaping.gradient && seen.surface.finish == "paint")
        return gradient_paint(seen, *shaping.gradient, seen.surface.tint);
    return pattern_paint(
        seen, Transform::of({0, 0}, -shaping.pattern_rotation, glm::dvec2(1 / shaping.pattern_scale)),
        [&](glm::dvec2 stretch) {
            return materials_.of(seen.footprint, seen.opacity, stretch, seen.direct, shaping.vary);
        });
}

Paint ShapePlanner::gradient_paint(const Sighting& seen, const ColorGradient& gradient,
                                   std::optional<Color> tint) {
    const Color color = faded(with_alpha(white, tint.value_or(white).a), seen.opacity);
    const double alpha =
        std::accumulate(gradient.stops.begin(), gradient.stops.end(), 0.0,
                        [](double sum, const ColorStop& stop) { return sum + stop.color.a; });
    const double solidity = alpha * color.a / (255 * 255 * static_cast<double>(gradient.stops.size()));

    const bool has_length = !gradient.frame().is_degenerate();
    const glm::dvec2 focus =
        has_length && gradient.type == GradientType::radial ? gradient.focus : glm::dvec2(0);
    const std::uint32_t fill = planner_.share_fill(
        GradientFill{gradient.type, gradient.stops, view_.viewport.phase(dither_period),
                     has_length ? gradient.spread : GradientSpread::pad, focus, gradient.premultiplied});
    // From a focus that is not inside the circle, it fills only a cone.
    return {{.color = color, .fill = fill, .opaque = solidity == 1 && glm::length(focus) < 0.9999},
            static_cast<float>(solidity),
            to_gradient(gradient) * seen.to_pixels.inverse()};
}

template <typename MaterialFor>
Paint ShapePlanner::pattern_paint(const Sighting& seen, const Transform& to_pattern,
                                  const MaterialFor& material_for) {
    const Transform from_pixels = seen.to_pixels.inverse();
    const glm::dvec2 pixels_a_unit = 1.0 / steepness_of(to_pattern * from_pixels);
    const Material material = material_for(pixels_a_unit / view_.viewport.zoom);
    Paint paint{material.quad, material.solidity};
    if (paint.quad.fill == QuadList::marker_fill) return paint;

    const Transform pattern =
        to_pattern * Transform{seen.surface.pattern_origin(seen.position, material.kind)} * from_pixels;
    if (material.artwork) {
        const IntRect blocks = blocks_of(seen.pixels);
        const IntRect pixels =
            IntRect{blocks.min * block_side, blocks.max * block_side}.clipped(view_.viewport.pixels());
        const Rect own = (pattern * seen.to_pixels)(*own_bounds(seen.surface)).grown(1 / pixels_a_unit.x);
        const Rect shown = pattern(Rect{pixels.min, pixels.max}).clipped(own);
        if (const auto quad =
                materials_.artwork_quad(material, shown, pattern.inverse() * Transform{shown.min}, pixels))
            return {*quad, material.solidity};
    }
    paint.to_aligned = upright_if_nearly(scaling(pixels_a_unit) * Transform{material.bias} * pattern);
    paint.period = material.period * pixels_a_unit;
    return paint;
}

}  // namespace scenery
