#include "renderer/plan/materials.h"

#include <bit>

#include "materials/artwork.h"
#include "materials/color.h"
#include "renderer/scene/footprint.h"

namespace scenery {

Material& Materials::of(const Footprint& footprint, double opacity, glm::dvec2 stretch, bool direct) {
    const Color tint = faded(footprint.tint.value_or(white), opacity);
    const std::uint64_t kind = footprint.kind ? 1 + static_cast<std::uint64_t>(*footprint.kind) : 0;
    const Key key{std::uint64_t{footprint.finish} << 36 | std::uint64_t{direct} << 35 | kind << 33 |
                      std::uint64_t{footprint.tint.has_value()} << 32 | std::bit_cast<std::uint32_t>(tint),
                  std::bit_cast<std::uint64_t>(glm::vec2(stretch))};
    const auto found = made_.find(key);
    if (found != made_.end()) return found->second;
    const std::optional<Finish> finish = find_finish(document_, finish_name(footprint));
    return made_.emplace(key, make(finish, {footprint.tint, footprint.kind, opacity, stretch, direct}))
        .first->second;
}

Material Materials::make(const std::optional<Finish>& finish, const MaterialUse& use) {
    if (!finish || (finish->image() && !finish->image()->asset->usable()))
        return {.quad = {.color = white, .fill = QuadList::marker_fill}, .solidity = 0.75};

    const Color color = faded(use.tint.value_or(finish->default_tint), use.opacity);
    Material material{.quad = {.color = color, .fill = QuadList::flat_fill, .opaque = color.a == 255},
                      .kind = use.kind.value_or(finish->default_kind),
                      .period = finish->period,
                      .solidity = static_cast<float>(color.a) / 255};
    if (color.a == 0 || finish->is_flat()) return material;
    if (use.direct && finish->artist()) {
        material.direct_artist = finish->artist();
    } else {
        fill_with_style(material, *finish, use);
    }
    return material;
}

/// An image has no artwork to draw direct: its untinted style is tinted on the screen instead.
void Materials::fill_with_style(Material& material, const Finish& finish, const MaterialUse& use) {
    Quad& quad = material.quad;
    const Color baked_tint = use.direct ? white : with_alpha(quad.color, 255);
    const glm::dvec2 pixels_a_unit = use.stretch * zoom_;
    StyleFill fill{.style = {finish.style_key(baked_tint, material.kind), finish},
                   .base_color = baked_tint,
                   .repeats_per_pixel = 1.0 / (finish.period * pixels_a_unit),
                   .repeats_down = use.repeats_down};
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

void Materials::fill_with_artwork(Quad& quad, ArtworkFill artwork) {
    if (!planner_.spend_triangles(estimate_triangles(*artwork.artist, artwork.pattern.size()))) return;
    artwork.tint = quad.color;
    quad.fill = planner_.add_fill(artwork);
    quad.color = with_alpha(white, quad.color.a);
    quad.uv_origin = {0, 0};
}

}  // namespace scenery
