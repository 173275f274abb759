#include "renderer/plan/surfaces_layer.h"

#include <bit>
#include <cmath>
#include <unordered_map>

#include "materials/artwork.h"
#include "materials/color.h"

namespace scenery {
namespace {

/// How all of a layer's surfaces of one finish, tint and kind are drawn.
struct Look {
    Quad quad;  ///< All but its place, for a pattern that is anchored to the world.
    Kind kind = Kind::wall;
    glm::dvec2 period{1};
    double bias = 0;
    const Artist* direct_artist = nullptr;  ///< If set, its artwork is drawn afresh for each surface.
};

/// The pixels that `world` reaches into at all.
IntRect pixels_touched(const Viewport& viewport, const Rect& world) {
    return viewport.pixels_in(world.grown(0.5 / viewport.zoom));
}

class SurfacePlanner {
public:
    SurfacePlanner(const SurfacesLayer& layer, std::span<const ImageFinish> finishes, const LayerView& view,
                   QuadPlanner& planner)
        : layer_(layer), finishes_(finishes), view_(view), viewport_(view.viewport), planner_(planner) {}

    /// Returns false if the surface is hidden.
    bool plan(SurfacesLayer::Slot slot) {
        const SurfacesLayer::Footprint& footprint = layer_.footprint(slot);
        const IntRect pixels = viewport_.pixels_in(footprint.bounds);
        if (pixels.empty()) return want_speck(slot);
        const IntRect open = planner_.coverage().open_part(pixels);
        if (open.empty()) return false;
        if (!footprint.plain || view_.view.direct) {
            plan_in_own_frame(layer_[slot], footprint, open);
            return true;
        }
        Quad quad = look_of(footprint, false).quad;
        quad.pixels = open;
        if (quad.color.a > 0) planner_.add(quad);
        return true;
    }

private:
    /// A surface between pixel centres draws nothing, but keeps its style, which would otherwise come and go.
    bool want_speck(SurfacesLayer::Slot slot) {
        const SurfacesLayer::Footprint& footprint = layer_.footprint(slot);
        if (planner_.coverage().open_part(pixels_touched(viewport_, footprint.bounds)).empty()) return false;
        look_of(footprint, view_.view.direct || (!footprint.plain && layer_[slot].draft));
        return true;
    }

    void plan_in_own_frame(const PlacedSurface& surface, const SurfacesLayer::Footprint& footprint,
                           const IntRect& open) {
        const Transform turn = Transform::of({0, 0}, surface.rotation);
        const Transform unturn = Transform::of({0, 0}, -surface.rotation);
        // All in turned pixels. A quarter turn keeps the exact pixels of an upright quad.
        const glm::dvec2 corner = unturn(viewport_.to_pixel(to_glm(surface.position)));
        const Rect outline =
            Rect::at(corner - unturn(glm::dvec2(Viewport::edge_bias)), to_glm(surface.size) * viewport_.zoom);
        Rect shown = unturn(Rect{open.min, open.max});
        if (turn.x_axis.x * turn.x_axis.y != 0) shown = shown.clipped(outline);
        if (shown.empty()) return;

        const Look& look = look_of(footprint, view_.view.direct || surface.draft);
        if (look.quad.color.a == 0) return;
        const glm::dvec2 pattern_at_origin = pattern_origin(surface, look.kind) - corner / viewport_.zoom;
        Quad quad = look.quad;
        quad.pixels = open;
        if (quad.fill != QuadList::marker_fill)
            quad.uv_origin = within_one_repeat((pattern_at_origin + look.bias) / look.period);
        if (look.direct_artist) {
            const Rect pattern =
                Rect::at(pattern_at_origin + shown.min / viewport_.zoom, shown.size() / viewport_.zoom);
            fill_with_artwork(quad, *look.direct_artist, pattern,
                              turn * Transform::of(shown.min, 0, glm::dvec2(viewport_.zoom)));
        }
        if (turn == Transform{}) {
            planner_.add(quad);
        } else {
            planner_.add_turned(quad, {turn.x_axis, {shown.min, shown.max}});
        }
    }

    /// Past the triangle limit the quad stays flat, in its base colour.
    void fill_with_artwork(Quad& quad, const Artist& artist, const Rect& pattern,
                           const Transform& to_pixels) {
        if (!planner_.spend_triangles(estimate_triangles(artist, pattern.size()))) return;
        quad.fill = planner_.add_fill(ArtworkFill{&artist, quad.color, pattern, to_pixels});
        quad.color = with_alpha(white, quad.color.a);
        quad.uv_origin = {0, 0};
    }

    const Look& look_of(const SurfacesLayer::Footprint& footprint, bool direct) {
        const std::uint64_t tint =
            footprint.tint ? std::uint64_t{1} << 32 | std::bit_cast<std::uint32_t>(*footprint.tint) : 0;
        const std::uint64_t kind = footprint.kind ? 1 + static_cast<std::uint64_t>(*footprint.kind) : 0;
        const std::uint64_t key =
            std::uint64_t{footprint.finish} << 36 | std::uint64_t{direct} << 35 | kind << 33 | tint;
        const auto found = looks_.find(key);
        return found != looks_.end() ? found->second
                                     : looks_.emplace(key, make_look(footprint, direct)).first->second;
    }

    Look make_look(const SurfacesLayer::Footprint& footprint, bool direct) {
        const std::optional<Finish> finish =
            resolve_finish(layer_.finish_names()[footprint.finish], finishes_);
        if (!finish || (finish->image() && !finish->image()->asset->usable()))
            return {.quad = {.color = white, .fill = QuadList::marker_fill}};

        const Color tint = faded(footprint.tint.value_or(finish->default_tint), view_.opacity);
        Look look{.quad = {.color = tint, .fill = QuadList::flat_fill, .opaque = tint.a == 255},
                  .kind = footprint.kind.value_or(finish->default_kind),
                  .period = finish->period};
        if (tint.a == 0 || finish->is_flat()) return look;
        if (direct && finish->artist()) {
            look.direct_artist = finish->artist();
        } else {
            fill_with_style(look, *finish, direct);
        }
        return look;
    }

    /// An image has no artwork to draw direct: its untinted style is tinted on the screen instead.
    void fill_with_style(Look& look, const Finish& finish, bool direct) {
        const Color baked_tint = direct ? white : with_alpha(look.quad.color, 255);
        StyleFill fill{.style = {finish.style_key(baked_tint, look.kind), finish},
                       .base_color = baked_tint,
                       .repeats_per_pixel = 1.0 / (finish.period * viewport_.zoom)};
        if (const ImageArt* image = finish.image()) {
            fill.base_color = multiplied(image->asset->mean, baked_tint);
            fill.filter = image->filter;
            look.quad.opaque = look.quad.opaque && image->asset->mean.a == 255;
        }
        if (!direct) look.quad.color = with_alpha(white, look.quad.color.a);
        look.bias = sampling_bias(fill.filter) / viewport_.zoom;
        look.quad.uv_origin = within_one_repeat((viewport_.to_world({0, 0}) + look.bias) / look.period);
        look.quad.fill =
            planner_.share_fill(std::move(fill), find_image_finish(finish.name, finishes_).value_or(0));
    }

    const SurfacesLayer& layer_;
    std::span<const ImageFinish> finishes_;
    const LayerView& view_;
    Viewport viewport_;
    QuadPlanner& planner_;
    std::unordered_map<std::uint64_t, Look> looks_;
};

}  // namespace

void plan_layer(const SurfacesLayer& layer, std::span<const ImageFinish> finishes, const LayerView& view,
                QuadPlanner& planner, std::vector<SurfacesLayer::Slot>* hidden) {
    SurfacePlanner surfaces(layer, finishes, view, planner);
    std::vector<SurfacesLayer::Slot> in_view = layer.overlapping(view.viewport.visible());
    std::ranges::reverse(in_view);
    for (const SurfacesLayer::Slot slot : in_view) {
        if (!surfaces.plan(slot) && hidden) hidden->push_back(slot);
    }
}

}  // namespace scenery
