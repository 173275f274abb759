#include <fmt/core.h>
#include <scenery/view.h>

#include "renderer/api/view_checks.h"
#include "renderer/plan/draw_list.h"
#include "renderer/plan/layer_span.h"

namespace scenery {
namespace {

/// Only the scene knows the order of two layers of a map.
bool is_surely_behind(const ViewSplit& one, const ViewSplit& other) {
    if (one.layer != other.layer) return one.layer < other.layer;
    return one.map_layer == other.map_layer ? one.feet < other.feet : one.map_layer.empty();
}

Viewport whole_viewport(View view, Vec2 parallax) {
    check_view(view);
    view.crop.reset();
    return viewport_of(view, {.parallax = to_glm(parallax)});
}

}  // namespace

std::vector<View> split_view(const View& view, std::span<const ViewSplit> splits) {
    std::vector<View> views(splits.size() + 1, view);
    for (std::size_t index = 0; index < splits.size(); ++index) {
        const ViewSplit& split = splits[index];
        if (is_surely_behind(split, start_of(views[index])) || is_surely_behind(end_of(view), split)) {
            throw Error("", fmt::format("split {}", index),
                        "splits must be inside the view, and in order from back to front");
        }
        end_at(views[index], split);
        start_at(views[index + 1], split);
        views[index + 1].clear = false;
    }
    return views;
}

Vec2 screen_to_world(const View& view, Vec2 pixel, Vec2 parallax) {
    return to_vec2(whole_viewport(view, parallax).to_world(to_glm(pixel)));
}

Vec2 world_to_screen(const View& view, Vec2 point, Vec2 parallax) {
    return to_vec2(whole_viewport(view, parallax).to_pixel(to_glm(point)));
}

}  // namespace scenery
