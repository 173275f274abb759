#include "renderer/plan/materials.h"

#include <bit>
#include <cmath>
#include <glm/common.hpp>

#include "materials/artwork.h"
#include "materials/color.h"
#include "renderer/plan/prefab_art.h"
#include "renderer/scene/footprint.h"

namespace scenery {
namespace {

/// What stands in for it, untinted. It is never quite clear, as that would have it left out.
Color base_of(const Finish& finish, bool opaque) {
    const Color mean = finish.mean();
    return finish.prefab() ? with_alpha(mean, opaque ? 255 : std::max<std::uint8_t>(mean.a, 1)) : mean;
}

}  // namespace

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
    if (!finish || !finish->usable())
        return {.quad = {.color = white, .fill = QuadList::marker_fill}, .solidity = 0.75};

    const Color color = faded(use.tint.value_or(finish->default_tint), use.opacity);
    Material material{.quad = {.color = color, .fill = QuadList::flat_fill, .opaque = color.a == 255},
                      .kind = use.kind.value_or(finish->default_kind),
                      .period = finish->period * (use.varied ? double{varied_periods} : 1.0),
                      .solidity = static_cast<float>(color.a) / 255};
    if (color.a == 0 || finish->is_flat()) return material;
    const PrefabArtRef prefab = finish->prefab();
    const bool is_draft = prefab && document_.expansions.drafts.contains(prefab->hash);
    const bool opaque = prefab ? !is_draft && is_opaque(*prefab) : finish->mean().a == 255;
    material.prefab = prefab;
    material.alpha = color.a;
    material.quad.opaque = material.quad.opaque && opaque;
    if (!opaque) material.solidity *= static_cast<float>(finish->mean().a) / 255;

    // A prefab is varied as an image is, by blending its texture, which no drawing of its items can match.
    const bool has_vectors =
        prefab ? (is_draft || !use.varied) && !is_too_fine_to_draw(*prefab, use.stretch * zoom_)
               : finish->artist() != nullptr;
    const ArtworkSource artwork{finish->artist(), with_alpha(color, 255), use.varied};
    if (is_draft || (use.direct && has_vectors)) {
        if (has_vectors) material.artwork = artwork;
        material.quad.color = multiplied(color, base_of(*finish, opaque));
        return material;
    }
    // Even where it does not show, the style stays wanted: zooming out must find it ready.
    fill_with_style(material, *finish, use, opaque);
    const float sharpness = has_vectors ? sharpness_at(std::min(use.stretch.x, use.stretch.y)) : 0;
    if (sharpness == 0) return material;
    material.artwork = artwork;
    material.artwork->style_fill = material.quad.fill;
    material.artwork->style_share = 1 - sharpness;
    return material;
}

/// With no artwork to draw direct, its untinted style is tinted on the screen instead.
void Materials::fill_with_style(Material& material, const Finish& finish, const MaterialUse& use,
                                bool opaque) {
    Quad& quad = material.quad;
    const Color baked_tint = use.direct ? white : with_alpha(quad.color, 255);
    const glm::dvec2 pixels_a_unit = use.stretch * zoom_;
    StyleFill fill{.style = {finish.style_key(baked_tint, material.kind), finish},
                   .base_color = multiplied(base_of(finish, opaque), baked_tint),
                   .repeats_per_pixel = 1.0 / (material.period * pixels_a_unit),
                   .repeats_down = use.repeats_down,
                   .varied = use.varied};
    if (const ImageArt* image = finish.image()) fill.filter = image->filter;
    if (!use.direct) quad.color = with_alpha(white, quad.color.a);
    material.bias = sampling_bias(fill.filter) / pixels_a_unit;
    // Off the round numbers that pixels fall on, where rounding would choose between two cells.
    if (use.varied && finish.artist()) material.bias += 0.013;
    quad.fill = planner_.share_fill(std::move(fill));
}

std::optional<Quad> Materials::artwork_quad(const Material& material, const Rect& pattern,
                                            const Transform& to_pixels, const IntRect& pixels) {
    ArtworkFill artwork{*material.artwork, pattern, to_pixels, pixels};
    if (material.prefab) {
        artwork.items = plan_artwork(*material.prefab, artwork, planner_, tools_);
        if (!artwork.items) return std::nullopt;
    }
    const std::optional<std::uint32_t> fill =
        artwork.items ? planner_.add_nested(artwork) : planner_.share_fill(artwork);
    if (!fill) return std::nullopt;
    return Quad{.pixels = pixels,
                .color = with_alpha(white, material.alpha),
                .fill = *fill,
                .opaque = material.quad.opaque};
}

}  // namespace scenery
