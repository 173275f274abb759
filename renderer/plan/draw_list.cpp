#include "renderer/plan/draw_list.h"

#include "renderer/plan/backdrop_layer.h"
#include "renderer/plan/hidden_surfaces.h"
#include "renderer/plan/surfaces_layer.h"

namespace scenery {
namespace {

Viewport viewport_of(const View& view) {
    const Viewport whole = Viewport::of(view.camera, {view.width, view.height});
    if (!view.crop) return whole;
    return whole.cropped(IntRect::at({view.crop->x, view.crop->y}, {view.crop->width, view.crop->height}));
}

/// Walks the layers front to back. What is not asked for is not worked out.
class ViewPlanner {
public:
    ViewPlanner(const Document& document, const View& view, double triangle_limit, MeshCache& meshes,
                bool trusts_silhouettes = true)
        : document_(document),
          view_(view),
          viewport_(viewport_of(view)),
          planner_(viewport_.size, triangle_limit),
          tools_(view.antialias.value_or(document.settings.antialias), meshes, viewport_.size, planner_) {
        tools_.trusts_silhouettes = trusts_silhouettes;
    }

    /// Leaves out tile maps and terrain, unless it is given `layer_draws`.
    QuadList run(std::vector<LayerDraw>* layer_draws, std::vector<ItemId>* hidden) {
        wants_all_layers_ = layer_draws != nullptr;
        hidden_ = hidden;
        for (std::size_t index = std::min(view_.end_layer, document_.layers.size());
             index-- > view_.first_layer;) {
            const Layer& layer = document_.layers[index];
            if (!layer.settings.is_shown(view_.hidden_layers)) continue;
            const LayerView layer_view{
                view_, view_.parallax ? viewport_.with_parallax(layer.settings.parallax) : viewport_,
                layer.settings.opacity, planner_.coverage()};
            std::visit([&](const auto& content) { plan(content, index, layer_view); }, layer.content);
        }
        if (layer_draws) *layer_draws = planner_.take_layers();
        return planner_.take_quads();
    }

private:
    void plan(const SurfacesLayer& /*layer*/, std::size_t index, const LayerView& layer_view) {
        plan_items(document_, document_.layers[index].id, layer_view, planner_, tools_, hidden_);
    }

    void plan(const BackdropLayer& layer, std::size_t index, const LayerView& layer_view) {
        plan_layer(layer, layer_view, planner_, document_.source.file.string(), index);
    }

    void plan(const TilemapLayer& layer, std::size_t /*index*/, const LayerView& layer_view) {
        if (wants_all_layers_) add(plan_layer(layer, layer_view), layer_view);
    }

    void plan(const TerrainLayer& layer, std::size_t /*index*/, const LayerView& layer_view) {
        if (wants_all_layers_) add(plan_layer(layer, layer_view), layer_view);
    }

    template <typename Draw>
    void add(Draw draw, const LayerView& layer_view) {
        for (const Rect& marker : draw.markers) planner_.add_marker(marker, layer_view.viewport);
        planner_.add_layer(std::move(draw));
    }

    const Document& document_;
    const View& view_;
    Viewport viewport_;
    QuadPlanner planner_;
    ShapeTools tools_;
    bool wants_all_layers_ = false;
    std::vector<ItemId>* hidden_ = nullptr;
};

QuadList plan_surfaces(const Document& document, const View& view, std::vector<ItemId>* hidden) {
    MeshCache none(0);
    return ViewPlanner(document, view, 0, none).run(nullptr, hidden);
}

}  // namespace

DrawList plan_view(const Document& document, const View& view, double triangle_limit, MeshCache& meshes,
                   bool trusts_silhouettes) {
    DrawList list{.size = viewport_of(view).size,
                  .origin = {view.target_x, view.target_y},
                  .use_depth = view.use_depth};
    if (view.clear && view.first_layer == 0)
        list.clear = view.clear_color.value_or(document.settings.clear_color);
    list.quads =
        ViewPlanner(document, view, triangle_limit, meshes, trusts_silhouettes).run(&list.layers, nullptr);
    return list;
}

DrawList plan_view(const Document& document, const View& view, double triangle_limit) {
    MeshCache none(0);
    return plan_view(document, view, triangle_limit, none);
}

std::vector<Style> styles_in_picture(const Document& document, View view) {
    constexpr int most_pixels_a_side = 4096;
    view.crop.reset();
    while (std::max(view.width, view.height) > most_pixels_a_side) {
        view.width = (view.width + 1) / 2;
        view.height = (view.height + 1) / 2;
        view.camera.zoom /= 2;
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
