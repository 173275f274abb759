#include "renderer/plan/backdrop_layer.h"

#include <glm/common.hpp>

#include "renderer/scene/alpha_map.h"

namespace scenery {
namespace {

enum class Ink : std::uint8_t { clear, mixed, opaque };

/// Where a backdrop's picture lies at one moment.
class BackdropPlace {
public:
    BackdropPlace(const BackdropLayer& layer, const Viewport& viewport, double time)
        : layer_(layer),
          viewport_(viewport),
          region_(layer.shown_region()),
          corner_(layer.position + layer.scroll * time) {}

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

    /// Those that show any row that is not blank.
    [[nodiscard]] IntRect inked_pixels() const {
        const IntRect inked = layer_.image->without_blank_rows(region_);
        return inked.empty() ? IntRect{}
                             : pixels_of_rows(inked.min.y - filter_reach(), inked.max.y + filter_reach());
    }

    /// Of all the texels that those pixels sample. In doubt it is `mixed`.
    [[nodiscard]] Ink ink_in(const IntRect& pixels) const {
        const auto texel_at = [&](glm::dvec2 pixel) {
            return (viewport_.to_world(pixel) - corner_) / layer_.scale;
        };
        const Rect texels = Rect::between(texel_at(pixels.min), texel_at(pixels.max)).grown(filter_reach());
        const AlphaDistances& distances = layer_.image->alpha->distances();
        std::optional<Ink> ink;
        for (const glm::dvec2 columns : within_region(texels, 0)) {
            for (const glm::dvec2 rows : within_region(texels, 1)) {
                const Rect box{{columns.x, rows.x}, {columns.y, rows.y}};
                if (box.empty()) continue;
                const int distance = distances.at(region_.min + glm::ivec2(box.center()));
                const Ink here = distance > 0 ? Ink::opaque : Ink::clear;
                const double reach = std::max(box.size().x, box.size().y) / 2;
                if (std::abs(distance) < distances.needed_for(reach) || ink.value_or(here) != here)
                    return Ink::mixed;
                ink = here;
            }
        }
        return ink.value_or(Ink::mixed);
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
    /// One axis of `texels`, wrapped or clamped into the region: two spans, of which the second may be empty.
    [[nodiscard]] std::array<glm::dvec2, 2> within_region(const Rect& texels, int axis) const {
        const double size = region_.size()[axis];
        glm::dvec2 span{texels.min[axis], texels.max[axis]};
        if (!layer_.repeats()[axis]) return {glm::clamp(span, 0.0, size), {0, 0}};
        span -= std::floor(span.x / size) * size;
        return {glm::clamp(span, 0.0, size), {0, std::min(span.y - size, size)}};
    }

    const BackdropLayer& layer_;
    Viewport viewport_;
    IntRect region_;
    glm::dvec2 corner_;
};

/// Goes through `quad` in cells. Covers those that are opaque, and returns the runs of those that show.
std::vector<IntRect> pieces_that_show(const Quad& quad, const BackdropPlace& place, Coverage& coverage) {
    constexpr int cell_side = 32;
    std::vector<IntRect> pieces;
    const IntRect cells{quad.pixels.min / cell_side, (quad.pixels.max + cell_side - 1) / cell_side};
    for (glm::ivec2 cell = cells.min; cell.y < cells.max.y; ++cell.y) {
        bool continues = false;
        for (cell.x = cells.min.x; cell.x < cells.max.x; ++cell.x) {
            const IntRect open =
                coverage.open_part(IntRect{cell * cell_side, (cell + 1) * cell_side}.clipped(quad.pixels));
            const Ink ink = open.empty() ? Ink::clear : quad.opaque ? Ink::opaque : place.ink_in(open);
            const bool joins = std::exchange(continues, ink != Ink::clear);
            if (ink == Ink::clear) continue;
            if (!joins) pieces.push_back(open);
            pieces.back() = pieces.back().united(open);
            if (ink == Ink::opaque && quad.color.a == 255) coverage.cover(open);
        }
    }
    return pieces;
}

}  // namespace

void plan_layer(const BackdropLayer& layer, const LayerView& view, QuadPlanner& planner, bool saves_pixels,
                const std::string& scene_file, std::size_t index) {
    if (!layer.drawable()) {
        planner.add_marker(*content_bounds(layer), view.viewport);
        return;
    }
    const Color color = faded(multiplied(layer.tint, view.shade.color), view.opacity * view.shade.opacity);
    const IntRect region = layer.shown_region();
    const BackdropPlace place(layer, view.viewport, view.view.time);
    const IntRect open = planner.coverage().open_part(place.inked_pixels());
    if (color.a == 0 || open.empty()) return;

    const bool is_sheet = region != IntRect{{0, 0}, layer.image->size};
    const IntRect solid = color.a == 255 ? layer.image->opaque_band(region) : IntRect{};
    const std::uint32_t fill = planner.add_fill(ImageFill{
        layer.image, is_sheet ? std::optional(region) : std::nullopt, layer.repeats(),
        1.0 / (place.period() * view.viewport.zoom), layer.filter, scene_file, index, solid == region});
    const Quad quad{.pixels = open,
                    .uv_origin = place.uv_origin(),
                    .color = color,
                    .fill = fill,
                    .opaque = solid == region,
                    .blits = saves_pixels && layer.filter == Filter::linear};
    if (!saves_pixels) {
        planner.add(quad);
    } else if (const auto pieces = pieces_that_show(quad, place, planner.coverage()); !pieces.empty()) {
        planner.add_in_pieces(quad, pieces);
    }

    const double reach = place.filter_reach();
    // A skyline is blended, but the solid rows beneath it hide what is behind all the same.
    if (solid.empty() || solid == region || layer.repeats().y || solid.size().y < 2 * reach) return;
    planner.coverage().cover(place.pixels_of_rows(solid.min.y + (solid.min.y == region.min.y ? 0 : reach),
                                                  solid.max.y - (solid.max.y == region.max.y ? 0 : reach)));
}

IntRect pixels_reached(const BackdropLayer& layer, const View& view, const Viewport& viewport) {
    return BackdropPlace(layer, viewport, view.time).inked_pixels();
}

}  // namespace scenery
