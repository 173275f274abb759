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
struct ViewPlanner {
    const Document& document;
    const View& view;
    std::vector<LayerDraw>* layer_draws = nullptr;
    std::vector<ItemId>* hidden = nullptr;

    [[nodiscard]] QuadList run(double triangle_limit) const {
        const Viewport viewport = viewport_of(view);
        QuadPlanner planner(viewport.size, triangle_limit);
        for (std::size_t index = std::min(view.end_layer, document.layers.size());
             index-- > view.first_layer;) {
            const Layer& layer = document.layers[index];
            if (!layer.settings.is_shown(view.hidden_layers)) continue;
            const LayerView layer_view{
                view, view.parallax ? viewport.with_parallax(layer.settings.parallax) : viewport,
                layer.settings.opacity, planner.coverage()};
            std::visit([&](const auto& content) { plan(content, index, layer_view, planner); },
                       layer.content);
        }
        return std::move(planner.list());
    }

    void plan(const SurfacesLayer& /*layer*/, std::size_t index, const LayerView& layer_view,
              QuadPlanner& planner) const {
        plan_items(document, document.layers[index].id, layer_view, planner, hidden);
    }

    void plan(const BackdropLayer& layer, std::size_t index, const LayerView& layer_view,
              QuadPlanner& planner) const {
        plan_layer(layer, layer_view, planner, document.source.file.string(), index);
    }

    void plan(const TilemapLayer& layer, std::size_t /*index*/, const LayerView& layer_view,
              QuadPlanner& planner) const {
        if (layer_draws) add(plan_layer(layer, layer_view), layer_view, planner);
    }

    void plan(const TerrainLayer& layer, std::size_t /*index*/, const LayerView& layer_view,
              QuadPlanner& planner) const {
        if (layer_draws) add(plan_layer(layer, layer_view), layer_view, planner);
    }

    template <typename Draw>
    void add(Draw draw, const LayerView& layer_view, QuadPlanner& planner) const {
        for (const Rect& marker : draw.markers) planner.add_marker(marker, layer_view.viewport);
        layer_draws->push_back({planner.list().quads.size(), std::move(draw)});
    }
};

}  // namespace

DrawList plan_view(const Document& document, const View& view, double triangle_limit) {
    DrawList list{.size = viewport_of(view).size,
                  .origin = {view.target_x, view.target_y},
                  .use_depth = view.use_depth};
    if (view.clear && view.first_layer == 0)
        list.clear = view.clear_color.value_or(document.settings.clear_color);
    list.quads = ViewPlanner{document, view, &list.layers}.run(triangle_limit);
    return list;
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
    list_styles(ViewPlanner{document, view}.run(0), styles);
    return styles;
}

void list_styles(const QuadList& quads, std::vector<Style>& styles) {
    for (const Fill& fill : quads.fills) {
        if (const auto* style = std::get_if<StyleFill>(&fill)) styles.push_back(style->style);
    }
}

std::vector<ItemId> find_hidden_surfaces(const Document& document, const View& view) {
    std::vector<ItemId> hidden;
    std::ignore = ViewPlanner{document, view, nullptr, &hidden}.run(0);
    return hidden;
}

}  // namespace scenery
