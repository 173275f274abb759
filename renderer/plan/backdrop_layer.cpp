#include "renderer/plan/backdrop_layer.h"

#include <glm/common.hpp>

namespace scenery {
namespace {

/// Where a backdrop's picture lies at one moment.
class BackdropPlace {
public:
    BackdropPlace(const BackdropLayer& layer, const LayerView& view)
        : layer_(layer),
          viewport_(view.viewport),
          region_(layer.shown_region()),
          corner_(layer.position + layer.scroll * view.view.time) {}

    /// The pixels that show the region's rows `top` to `bottom`, or all rows if it repeats downwards.
    [[nodiscard]] IntRect pixels_of_rows(double top, double bottom) const {
        const Rect rows{{0, std::max<double>(top - region_.min.y, 0)},
                        {region_.size().x, std::min<double>(bottom, region_.max.y) - region_.min.y}};
        IntRect pixels = viewport_.pixels_in(
            Rect::between(corner_ + rows.min * layer_.scale, corner_ + rows.max * layer_.scale));
        for (int axis = 0; axis < 2; ++axis) {
            if (!layer_.repeats()[axis]) continue;
            pixels.min[axis] = 0;
            pixels.max[axis] = viewport_.size[axis];
        }
        return pixels;
    }

    /// How many of the image's rows filtering can reach across.
    [[nodiscard]] double filter_reach() const {
        const glm::dvec2 scale = glm::abs(layer_.scale);
        const double texels_per_pixel = 1 / (std::min(scale.x, scale.y) * viewport_.zoom);
        return texels_per_pixel <= 1 ? 1 : 4 * texels_per_pixel;
    }

    /// Negative on a flipped axis.
    [[nodiscard]] glm::dvec2 period() const { return glm::dvec2(region_.size()) * layer_.scale; }

    [[nodiscard]] glm::vec2 uv_origin() const {
        const glm::dvec2 uv =
            (viewport_.to_world(glm::dvec2(sampling_bias(layer_.filter))) - corner_) / period();
        const glm::vec2 wrapped = within_one_repeat(uv);
        return {layer_.repeats().x ? wrapped.x : uv.x, layer_.repeats().y ? wrapped.y : uv.y};
    }

private:
    const BackdropLayer& layer_;
    Viewport viewport_;
    IntRect region_;
    glm::dvec2 corner_;
};

}  // namespace

void plan_layer(const BackdropLayer& layer, const LayerView& view, QuadPlanner& planner,
                const std::string& scene_file, std::size_t index) {
    if (!layer.drawable()) {
        planner.add_marker(*content_bounds(layer), view.viewport);
        return;
    }
    const Color color = faded(layer.tint, view.opacity);
    const IntRect region = layer.shown_region();
    const IntRect inked = layer.image->without_blank_rows(region);
    const BackdropPlace place(layer, view);
    const double reach = place.filter_reach();
    const IntRect open =
        planner.coverage().open_part(place.pixels_of_rows(inked.min.y - reach, inked.max.y + reach));
    if (color.a == 0 || inked.empty() || open.empty()) return;

    const bool is_sheet = region != IntRect{{0, 0}, layer.image->size};
    const IntRect solid = color.a == 255 ? layer.image->opaque_band(region) : IntRect{};
    const std::uint32_t fill = planner.add_fill(ImageFill{
        layer.image, is_sheet ? std::optional(region) : std::nullopt, layer.repeats(),
        1.0 / (place.period() * view.viewport.zoom), layer.filter, scene_file, index, solid == region});
    planner.add({.pixels = open,
                 .uv_origin = place.uv_origin(),
                 .color = color,
                 .fill = fill,
                 .opaque = solid == region});

    // A skyline is blended, but the solid rows beneath it hide what is behind all the same.
    if (solid.empty() || solid == region || layer.repeats().y || solid.size().y < 2 * reach) return;
    planner.coverage().cover(place.pixels_of_rows(solid.min.y + (solid.min.y == region.min.y ? 0 : reach),
                                                  solid.max.y - (solid.max.y == region.max.y ? 0 : reach)));
}

}  // namespace scenery
