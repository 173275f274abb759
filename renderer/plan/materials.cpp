#include "renderer/plan/materials.h"

#include <bit>
#include <cmath>
#include <glm/common.hpp>

#include "materials/artwork.h"
#include "materials/color.h"
#include "renderer/scene/footprint.h"

namespace scenery {

float Materials::sharpness_at(double stretch) const {
    // In pixels a unit. The texture gives way over the half octave before it is magnified twice.
    constexpr double wholly_sharp = 2 * bake_density;
    constexpr double fade_from = wholly_sharp * 0.7;
    return sharp_ ? static_cast<float>(glm::smoothstep(fade_from, wholly_sharp, stretch * zoom_)) : 0;
}

Material& Materials::of(const Footprint& footprint, double opacity, glm::dvec2 stretch, bool direct,
                        bool varied) {
    const Color tint = faded(footprint.tint.value_or(white), opacity);
    const std::uint64_t kind = footprint.kind ? 1 + static_cast<std::uint64_t>(*footprint.kind) : 0;
    const Key key{std::uint64_t{footprint.finish} << 37 | std::uint64_t{varied} << 36 |
                      std::uint64_t{direct} << 35 | kind << 33 |
                      std::uint64_t{footprint.tint.has_value()} << 32 | std::bit_cast<std::uint32_t>(tint),
                  std::bit_cast<std::uint64_t>(glm::vec2(stretch))};
    const auto found = made_.find(key);
    if (found != made_.end()) return found->second;
    const std::optional<Finish> finish = find_finish(document_, finish_name(footprint));
    return made_
        .emplace(key, make(finish, {footprint.tint, footprint.kind, opacity, stretch, direct, true, varied}))
        .first->second;
}

Material Materials::make(const std::optional<Finish>& finish, const MaterialUse& use) {
    if (!finish || (finish->image() && !finish->image()->asset->usable()))
        return {.quad = {.color = white, .fill = QuadList::marker_fill}, .solidity = 0.75};

    const Color color = faded(use.tint.value_or(finish->default_tint), use.opacity);
    Material material{.quad = {.color = color, .fill = QuadList::flat_fill, .opaque = color.a == 255},
                      .kind = use.kind.value_or(finish->default_kind),
                      .period = finish->period * (use.varied ? double{varied_periods} : 1.0),
                      .solidity = static_cast<float>(color.a) / 255};
    if (color.a == 0 || finish->is_flat()) return material;
    const ArtworkSource artwork{finish->artist(), with_alpha(color, 255), use.varied};
    if (use.direct && artwork.artist) {
        material.artwork = artwork;
        return material;
    }
    // Even where it does not show, the style stays wanted: zooming out must find it ready.
    fill_with_style(material, *finish, use);
    const float sharpness = artwork.artist ? sharpness_at(std::min(use.stretch.x, use.stretch.y)) : 0;
    if (sharpness == 0) return material;
    material.artwork = artwork;
    material.artwork->style_fill = material.quad.fill;
    material.artwork->style_share = 1 - sharpness;
    return material;
}

/// An image has no artwork to draw direct: its untinted style is tinted on the screen instead.
void Materials::fill_with_style(Material& material, const Finish& finish, const MaterialUse& use) {
    Quad& quad = material.quad;
    const Color baked_tint = use.direct ? white : with_alpha(quad.color, 255);
    const glm::dvec2 pixels_a_unit = use.stretch * zoom_;
    StyleFill fill{.style = {finish.style_key(baked_tint, material.kind), finish},
                   .base_color = baked_tint,
                   .repeats_per_pixel = 1.0 / (material.period * pixels_a_unit),
                   .repeats_down = use.repeats_down,
                   .varied = use.varied};
    if (const ImageArt* image = finish.image()) {
        fill.base_color = multiplied(image->asset->mean, baked_tint);
        fill.filter = image->filter;
        quad.opaque = quad.opaque && image->asset->mean.a == 255;
        material.solidity *= static_cast<float>(image->asset->mean.a) / 255;
    }
    if (!use.direct) quad.color = with_alpha(white, quad.color.a);
    material.bias = sampling_bias(fill.filter) / pixels_a_unit;
    quad.fill = planner_.share_fill(std::move(fill));
}

std::optional<Quad> Materials::artwork_quad(const Material& material, const Rect& pattern,
                                            const Transform& to_pixels, const IntRect& pixels) {
    const std::optional<std::uint32_t> fill =
        planner_.share_fill({*material.artwork, pattern, to_pixels, pixels});
    if (!fill) return std::nullopt;
    return Quad{.pixels = pixels,
                .color = with_alpha(white, material.quad.color.a),
                .fill = *fill,
                .opaque = material.quad.opaque};
}

}  // namespace scenery
