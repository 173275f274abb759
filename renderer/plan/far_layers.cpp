#include "renderer/plan/far_layers.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/glm.hpp>

namespace scenery {
namespace {

/// In world units.
double region_side(int level) {
    return std::ldexp(region_span, level);
}

}  // namespace

int far_level_at(double zoom) {
    // A little blur takes a third fewer texels.
    constexpr double most_pixels_a_texel = 1.2;
    return std::ilogb(most_pixels_a_texel / zoom);
}

double live_side_at(int level) {
    constexpr double texels = 12;
    return std::ldexp(texels, level);
}

WantedPicture picture_for(const RegionId& region) {
    // Wider than its border, for `blit_margin`.
    constexpr glm::ivec2 spare{8, 0};
    return {picture_key(PictureKind::region,
                        {static_cast<std::uint64_t>(region.layer), static_cast<std::uint64_t>(region.level),
                         std::bit_cast<std::uint64_t>(region.at)}),
            region_texels.max + spare};
}

std::size_t most_region_bytes(const Rect& layer_bounds, const Viewport& viewport) {
    const glm::dvec2 extent = glm::min(layer_bounds.size(), viewport.visible().size());
    const glm::dvec2 count = glm::floor(extent / region_side(far_level_at(viewport.zoom))) + 2.0;
    return static_cast<std::size_t>(count.x * count.y) * picture_for(RegionId{}).bytes();
}

Viewport viewport_of(const RegionId& region) {
    return viewport_of(view_of(region, 0));
}

View view_of(const RegionId& region, std::size_t layer) {
    return {.camera = {to_vec2((glm::dvec2(region.at) + 0.5) * region_side(region.level)),
                       std::ldexp(1.0, -region.level)},
            .width = region_texels.max.x,
            .height = region_texels.max.y,
            .first_layer = layer,
            .end_layer = layer + 1,
            .parallax = false,
            .antialias = true};
}

RegionId region_at(LayerId layer, int level, glm::dvec2 point) {
    return {layer, level, glm::floor(glm::clamp(point / region_side(level), -1e9, 1e9))};
}

PicturesDraw::Part part_showing(const RegionId& region, const IntRect& pixels, const Viewport& viewport) {
    const Viewport painted = viewport_of(region);
    return {picture_for(region).key,
            pixels,
            {painted.to_pixel(viewport.to_world({0, 0})), glm::dvec2(painted.zoom / viewport.zoom)},
            region};
}

PicturesDraw plan_regions(const Document& document, LayerId layer, int level, const LayerView& view) {
    const Viewport& viewport = view.viewport;
    // Filtering spreads an edge this far.
    const Rect inked = document.items.siblings(layer).bounds().value().grown(std::ldexp(2.0, level));
    const Rect shown = inked.clipped(viewport.visible());
    PicturesDraw draw{.shade = view.shade};
    if (shown.empty()) return draw;

    const IntRect regions{region_at(layer, level, shown.min).at, region_at(layer, level, shown.max).at + 1};
    for (glm::ivec2 at = regions.min; at.y < regions.max.y; ++at.y) {
        for (at.x = regions.min.x; at.x < regions.max.x; ++at.x) {
            const Rect area{glm::dvec2(at) * region_side(level), glm::dvec2(at + 1) * region_side(level)};
            const IntRect open = view.covered.open_part(viewport.pixels_in(area.clipped(inked)));
            if (!open.empty()) draw.parts.push_back(part_showing({layer, level, at}, open, viewport));
        }
    }
    std::ranges::stable_sort(draw.parts, {}, [&](const PicturesDraw::Part& part) {
        return glm::distance(glm::dvec2(part.pixels.center()), viewport.anchor);
    });
    return draw;
}

}  // namespace scenery
