#include "renderer/plan/draw_list.h"

#include "renderer/plan/backdrop_layer.h"
#include "renderer/plan/far_layers.h"
#include "renderer/plan/group_item.h"
#include "renderer/plan/hidden_surfaces.h"
#include "renderer/plan/surfaces_layer.h"

namespace scenery {
namespace {

/// Plans one layer, whatever its blend mode. Each call returns the samples of what is not made of quads.
struct LayerPlanner {
    const Document& document;
    std::size_t index;
    const LayerView& view;
    const PlanOptions& options;
    QuadPlanner& planner;
    ShapeTools& tools;
    std::vector<ItemId>* hidden;
    bool wants_only_quads;

    double operator()(const SurfacesLayer& /*layer*/) const {
        const LayerId layer = document.layers[index].id;
        const std::optional<int> far_level =
            index < options.far_levels.size() ? options.far_levels[index] : std::nullopt;
        if (const auto level = far_level ? far_level : options.region_level)
            tools.live_side = live_side_at(*level);
        const Cast cast = far_level ? Cast::live : options.region_level ? Cast::still : Cast::all;
        plan_items(document, layer, view, planner, tools, hidden, cast);
        planner.set_shade(white);
        if (!far_level) return 0;
        planner.add_layer(plan_regions(document, layer, *far_level, view));
        return 0.7 * open_area();
    }

    double operator()(const BackdropLayer& layer) const {
        const bool is_nested = document.layers[index].settings.blend != Blend::normal;
        plan_layer(layer, view, planner, options.saves_pixels && !is_nested, document.source.file.string(),
                   index);
        return 0;
    }

    double operator()(const TilemapLayer& layer) const {
        if (wants_only_quads) return 0;
        TilemapDraw draw = plan_layer(layer, view);
        // A picture of each strip between a game's characters would cost more than all of them do.
        const bool is_strip = !view.span.is_whole() && has_only_strips(draw);
        planner.add_workload({.blends = has_blends(draw)});
        add(std::move(draw));
        return is_strip ? 0 : 1.5 * open_area();
    }

    double operator()(const TerrainLayer& layer) const {
        if (!wants_only_quads) add(plan_layer(layer, view));
        return 0.6 * open_area();
    }

    [[nodiscard]] double open_area() const {
        return planner.coverage().open_part(view.viewport.pixels()).area();
    }

    template <typename Draw>
    void add(Draw draw) const {
        for (const Rect& marker : draw.markers) planner.add_marker(marker, view.viewport);
        planner.add_layer(std::move(draw));
    }
};

Shade shade_of(const LayerSettings& layer, double time) {
    const Pose pose = layer.pose_at(time);
    return {with_alpha(pose.color, 255), pose.opacity / layer.steady_opacity() * (pose.color.a / 255.0)};
}

/// Walks the layers front to back. What is not asked for is not worked out.
class ViewPlanner {
public:
    ViewPlanner(const Document& document, const View& view, const PlanOptions& options, MeshCache& meshes)
        : document_(document),
          view_(view),
          options_(options),
          size_(viewport_of(view).size),
          planner_(size_, options.triangle_limit, options.blitting),
          tools_(view.antialias.value_or(document.settings.antialias), meshes, size_, planner_) {
        tools_.trusts_silhouettes = options.trusts_silhouettes;
        tools_.least_side = options.least_side;
    }

    /// The view includes the `margin`.
    DrawList plan_all(glm::ivec2 margin) {
        wants_all_layers_ = true;
        planner_.coverage().cover({{0, 0}, {margin.x, size_.y}});
        planner_.coverage().cover({{0, 0}, {size_.x, margin.y}});
        DrawList list{.size = size_ - margin, .margin = margin, .workloads = plan_layers()};
        list.layers = planner_.take_layers();
        list.quads = planner_.take_quads();
        list.depends_on_view = planner_.depends_on_view();
        list.hides_clear = list.layers.empty() && planner_.coverage().open_part({{0, 0}, size_}).empty() &&
                           std::ranges::all_of(list.quads.quads, &Quad::opaque);
        return list;
    }

    /// Leaves out tile maps and terrain.
    QuadList plan_quads(std::vector<ItemId>* hidden) {
        hidden_ = hidden;
        plan_layers();
        return planner_.take_quads();
    }

private:
    std::vector<Workload> plan_layers() {
        // About as many triangles of artwork take as long as one piece.
        constexpr double triangles_a_piece = 4;
        std::vector<Workload> workloads(document_.layers.size());
        for (std::size_t index = end_of_layers(view_, document_.layers.size());
             index-- > view_.first_layer;) {
            const Layer& layer = document_.layers[index];
            if (!layer.settings.is_shown(view_.hidden_layers)) continue;
            const Shade shade = options_.region_level ? Shade{} : shade_of(layer.settings, view_.time);
            if (shade.opacity == 0) continue;
            const double triangles_before = planner_.triangles_left();
            workloads[index].samples =
                plan(index, {view_, viewport_of(view_, layer.settings), layer.settings.steady_opacity(),
                             planner_.coverage(), LayerSpan::of(view_, index), shade});
            workloads[index].pieces = (triangles_before - planner_.triangles_left()) / triangles_a_piece;
            workloads[index] += planner_.take_workload();
        }
        return workloads;
    }

    /// Returns the samples of what is not made of quads.
    double plan(std::size_t index, const LayerView& view) {
        const Layer& layer = document_.layers[index];
        double samples = 0;
        const auto plan_in = [&](const LayerView& own, QuadPlanner& planner, ShapeTools& tools) {
            samples = std::visit(
                LayerPlanner{document_, index, own, options_, planner, tools, hidden_, !wants_all_layers_},
                layer.content);
        };
        if (layer.settings.blend == Blend::normal) {
            plan_in(view, planner_, tools_);
            return samples;
        }
        const std::optional<Rect> bounds =
            layer.holds_items() ? document_.items.siblings(layer.id).bounds() : view.viewport.visible();
        if (!bounds) return samples;
        plan_as_picture({.bounds = *bounds, .blend = layer.settings.blend}, view, planner_, tools_,
                        [&](NestedPlan& nested) {
                            plan_in({view_, nested.layer.viewport, view.opacity, nested.planner.coverage(),
                                     view.span, view.shade},
                                    nested.planner, nested.tools);
                        });
        return samples;
    }

    const Document& document_;
    const View& view_;
    const PlanOptions& options_;
    glm::ivec2 size_;
    QuadPlanner planner_;
    ShapeTools tools_;
    bool wants_all_layers_ = false;
    std::vector<ItemId>* hidden_ = nullptr;
};

/// Each change between blits and other quads takes a flush, so a few blits among many would cost time.
void blit_whole_only_if_it_pays(DrawList& list) {
    const auto is_whole_blit = [&](const Quad& quad) {
        return quad.blits && std::holds_alternative<StyleFill>(list.quads.fills[quad.fill]);
    };
    // In pixels that blitting saves the time of.
    constexpr double cost_of_a_flush = 30'000;
    // The rest of a larger one lies outside its texture.
    constexpr double most_gain_a_quad = 500'000;
    double gain = 0;
    bool follows_blit = false;
    for (const Quad& quad : list.quads.quads) {
        const bool blits = is_whole_blit(quad);
        gain += (blits ? std::min(quad.pixels.area(), most_gain_a_quad) : 0) -
                (std::exchange(follows_blit, blits) != blits ? cost_of_a_flush : 0);
    }
    if (gain - cost_of_a_flush * static_cast<double>(list.layers.size()) >
        IntRect{{0, 0}, list.size}.area() / 2)
        return;
    list.blitting = QuadBlitting::none;
    for (Quad& quad : list.quads.quads) quad.blits = quad.blits && !is_whole_blit(quad);
}

QuadList plan_surfaces(const Document& document, const View& view, std::vector<ItemId>* hidden) {
    MeshCache none(0);
    return ViewPlanner(document, view, {}, none).plan_quads(hidden);
}

}  // namespace

Viewport viewport_of(const View& view) {
    Viewport whole = Viewport::of(view.camera, {view.width, view.height});
    whole.anchor += to_glm(view.center_shift);
    if (!view.crop) return whole;
    return whole.cropped(IntRect::at({view.crop->x, view.crop->y}, {view.crop->width, view.crop->height}));
}

Viewport viewport_of(const View& view, const LayerSettings& layer) {
    return view.parallax ? viewport_of(view).with_parallax(layer.parallax) : viewport_of(view);
}

View view_of_part(View view, const IntRect& pixels) {
    const Crop outer = view.crop.value_or(Crop{});
    view.crop = {outer.x + pixels.min.x, outer.y + pixels.min.y, pixels.size().x, pixels.size().y};
    return view;
}

DrawList plan_view(const Document& document, const View& view, const PlanOptions& options,
                   MeshCache& meshes) {
    const glm::ivec2 margin =
        document.items.fits_version_1() ? glm::ivec2(0) : viewport_of(view).phase(block_side);
    const View wider = margin == glm::ivec2(0) ? view : view_of_part(view, {-margin, viewport_of(view).size});
    DrawList list = ViewPlanner(document, wider, options, meshes).plan_all(margin);
    list.origin = {view.target_x, view.target_y};
    list.blitting = options.blitting;
    if (list.blitting == QuadBlitting::whole) blit_whole_only_if_it_pays(list);
    list.use_depth = view.use_depth && list.blitting == QuadBlitting::none;
    // llvmpipe takes longer to clear the depth than to draw the strip between two characters.
    if (options.saves_pixels && view.first_feet && view.end_feet && view.first_layer == view.end_layer)
        list.use_depth = false;
    if (clears(view)) list.clear = view.clear_color.value_or(document.settings.clear_color);
    return list;
}

DrawList plan_view(const Document& document, const View& view, double triangle_limit) {
    MeshCache none(0);
    return plan_view(document, view, {triangle_limit}, none);
}

std::vector<Style> styles_in_picture(const Document& document, View view) {
    constexpr int most_pixels_a_side = 4096;
    view.crop.reset();
    while (std::max(view.width, view.height) > most_pixels_a_side) {
        view.width = (view.width + 1) / 2;
        view.height = (view.height + 1) / 2;
        view.camera.zoom /= 2;
        view.center_shift = to_vec2(to_glm(view.center_shift) / 2.0);
    }
    std::vector<Style> styles;
    list_styles(plan_surfaces(document, view, nullptr), styles);
    return styles;
}

void for_each_nested(const QuadList& quads, const std::function<void(const QuadList&)>& visit) {
    visit(quads);
    for (const Fill& fill : quads.fills) {
        if (const auto* artwork = std::get_if<ArtworkFill>(&fill); artwork && artwork->items)
            for_each_nested(artwork->items->quads, visit);
    }
}

bool blends_with_host(const DrawList& list) {
    return !list.clear && std::ranges::any_of(list.workloads, &Workload::blends);
}

void list_styles(const QuadList& quads, std::vector<Style>& styles) {
    for_each_nested(quads, [&](const QuadList& each) {
        for (const Fill& fill : each.fills) {
            if (const auto* style = std::get_if<StyleFill>(&fill)) styles.push_back(style->style);
        }
    });
}

std::vector<ItemId> find_hidden_surfaces(const Document& document, const View& view) {
    std::vector<ItemId> hidden;
    std::ignore = plan_surfaces(document, view, &hidden);
    return hidden;
}

}  // namespace scenery
