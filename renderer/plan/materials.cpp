#include "renderer/plan/materials.h"

#include <bit>
#include <cmath>
#include <glm/common.hpp>

#include "materials/artwork.h"
#include "materials/color.h"
#include "renderer/plan/prefab_art.h"
#include "renderer/plan/shapes/shape_planner.h"
#include "renderer/scene/footprint.h"

namespace scenery {
namespace {

/// What stands in for it, untinted. It is never quite clear, as that would have it left out.
Color base_of(const Finish& finish, bool opaque) {
    const Color mean = finish.mean();
    return finish.prefab() ? with_alpha(mean, opaque ? 255 : std::max<std::uint8_t>(mean.a, 1)) : mean;
}

}  // namespace

Materials::Materials(const Document& document, const LayerView& view, QuadPlanner& planner,
                     const ShapeTools& tools)
    : document_(document),
      zoom_(view.viewport.zoom),
      sharp_(view.view.sharp.value_or(document.settings.sharp)),
      planner_(planner),
      tools_(tools) {
    glm::dvec2 coarsest(bake_density);
    const auto note = [&](std::span<const OwnFinish> finishes) {
        for (const OwnFinish& finish : finishes) {
            if (finish.art)
                coarsest = glm::min(coarsest, glm::dvec2(finish.art->texels) / finish.art->period);
        }
    };
    note(document.settings.finishes);
    for (const LinkedPrefab& link : document.settings.links) note(link.content->finishes);
    may_magnify_ = sharpness_of(coarsest, {1, 1}) > 0;
}

float Materials::sharpness_of(glm::dvec2 texels_a_unit, glm::dvec2 stretch) const {
    if (!sharp_) return 0;
    const glm::dvec2 pixels_a_texel = stretch * zoom_ / texels_a_unit;
    // The texture gives way over the half octave before it is magnified twice, unless it is squeezed the
    // other way.
    const auto reached = [](double wholly, double now) { return glm::smoothstep(0.7 * wholly, wholly, now); };
    return static_cast<float>(reached(2, std::max(pixels_a_texel.x, pixels_a_texel.y)) *
                              reached(0.5, std::min(pixels_a_texel.x, pixels_a_texel.y)));
}

bool Materials::has_vectors(const Finish& finish, const MaterialUse& use, bool is_draft) const {
    const glm::dvec2 pixels_a_unit = use.stretch * zoom_;
    // A prefab is varied as an image is, by blending its texture, which no drawing of its items can match.
    if (const PrefabArtRef prefab = finish.prefab())
        return (is_draft || !use.varied) && !is_too_fine_to_draw(*prefab, pixels_a_unit);
    // Any finer, and a whole texture of it would be past the triangle limit.
    return finish.artist() &&
           (tools_.picturing != Picturing::bake || pixels_a_unit.x * pixels_a_unit.y > 0.9);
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

    if (finish->image() && tools_.picturing == Picturing::artwork && !use.varied) {
        fill_with_image(material, *finish->image(), use);
        return material;
    }
    const bool is_vector = has_vectors(*finish, use, is_draft);
    const ArtworkSource artwork{finish->artist(), with_alpha(color, 255), use.varied};
    if (is_draft || (use.direct && is_vector)) {
        if (is_vector) material.artwork = artwork;
        material.quad.color = multiplied(color, base_of(*finish, opaque));
        return material;
    }
    // Even where it does not show, the style stays wanted: zooming out must find it ready.
    fill_with_style(material, *finish, use, opaque);
    const float sharpness =
        is_vector
            ? sharpness_of(glm::min(glm::dvec2(finish->bitmap_size()) / finish->period, double{bake_density}),
                           use.stretch)
            : 0;
    if (sharpness == 0) return material;
    material.artwork = artwork;
    material.artwork->style_fill = material.quad.fill;
    material.artwork->style_share = 1 - sharpness;
    return material;
}

/// From the images' pool, so that magnifying the prefab that holds it bakes no style.
void Materials::fill_with_image(Material& material, const ImageArt& image, const MaterialUse& use) {
    const glm::dvec2 pixels_a_unit = use.stretch * zoom_;
    material.bias = sampling_bias(image.filter) / pixels_a_unit;
    material.quad.fill =
        planner_.add_fill(ImageFill{.image = image.asset,
                                    .repeats = {true, use.repeats_down},
                                    .repeats_per_pixel = 1.0 / (material.period * pixels_a_unit),
                                    .filter = image.filter,
                                    .opaque = material.quad.opaque});
}

/// With no artwork to draw direct, its untinted style is tinted on the screen instead.
void Materials::fill_with_style(Material& material, const Finish& finish, const MaterialUse& use,
                                bool opaque) {
    Quad& quad = material.quad;
    const bool tints_on_screen = use.direct && !finish.artist();
    const Color baked_tint = tints_on_screen ? white : with_alpha(quad.color, 255);
    const glm::dvec2 pixels_a_unit = use.stretch * zoom_;
    StyleFill fill{.style = {finish.style_key(baked_tint, material.kind), finish},
                   .base_color = multiplied(base_of(finish, opaque), baked_tint),
                   .repeats_per_pixel = 1.0 / (material.period * pixels_a_unit),
                   .repeats_down = use.repeats_down,
                   .varied = use.varied};
    if (const ImageArt* image = finish.image()) fill.filter = image->filter;
    if (!tints_on_screen) quad.color = with_alpha(white, quad.color.a);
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
        // Zooming in bakes nothing, so its own style stands in for items that need others.
        std::vector<Style> needed;
        if (artwork.source.style_fill != QuadList::flat_fill) list_styles(artwork.items->quads, needed);
        if (!needed.empty()) return std::nullopt;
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
