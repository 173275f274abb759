#include "app/export/rendering/render_order.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "renderer/scene/scene_access.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {

View RenderOrder::view_of_frame(const Scene& scene, int frame) const {
    View own = view;
    own.time += frame / fps;
    if (follows_shots)
        own.camera = scene.framed_camera_at(own.time, own.width, own.height).value_or(own.camera);
    return own;
}

std::optional<FilmSettings> RenderOrder::film(const Scene& scene) const {
    const std::optional<FilmFormat> format = film_format_of(file);
    if (!format || !frames) return std::nullopt;
    constexpr double most_pixels_held = 64e6;
    constexpr int samples = 24;
    const bool is_long = 1.0 * view.width * view.height * frames->count() > most_pixels_held;
    const Color clear = view.clear_color.value_or(SceneAccess::document(scene).settings.clear_color);
    return FilmSettings{*format,
                        {view.width, view.height},
                        fps,
                        clear.a != 255,
                        *format == FilmFormat::gif && is_long ? std::min(samples, frames->count()) : 0};
}

FrameRange frames_between(double start, double end, double fps) {
    constexpr double rounding = 1e-6;
    return {0, static_cast<int>(std::clamp<double>(std::ceil((end - start) * fps - rounding), 0, INT32_MAX))};
}

Scene scene_of_only(const Scene& scene, std::span<const ItemId> items) {
    const Document& whole = SceneAccess::document(scene);
    Document part{.settings = whole.settings, .layers = whole.layers, .source = whole.source};
    for (std::size_t index = 0; index < part.layers.size(); ++index)
        part.items.set_layer_index(part.layers[index].id, index);
    const auto take = [&](ItemId item) { part.items.put(whole.items.placed(item)); };
    for (const ItemId item : items) {
        const std::vector<ItemId> way_up = lineage(whole.items, item);
        std::ranges::for_each(way_up | std::views::reverse, take);
        for_each_inside(whole.items, item, take);
    }
    for (Layer& layer : part.layers) layer.settings.visible = layer.settings.visible && layer.holds_items();
    return SceneAccess::wrap(std::move(part));
}

}  // namespace scenery
