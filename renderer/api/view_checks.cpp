#include "renderer/api/view_checks.h"

#include <fmt/core.h>

#include <cmath>

#include "renderer/base/text.h"
#include "renderer/geometry/limits.h"
#include "renderer/operations/validation.h"
#include "renderer/plan/layer_span.h"
#include "renderer/scene/tiles/tile_map.h"

namespace scenery {
namespace {

void check_split(const ViewSplit& split, const Document& document) {
    if (!is_inside_layer(split)) return;
    const Layer& layer = require_layer(document, split.layer);
    const auto refuse = [&](std::string message) {
        throw Error("", fmt::format("layer {} {}", split.layer, quoted_briefly(layer.settings.name)),
                    std::move(message));
    };
    if (split.map_layer.empty()) {
        if (!layer.holds_items())
            refuse("a view is split by feet only among items, or in a named layer of a map");
        return;
    }
    const auto* tiles = std::get_if<TilemapLayer>(&layer.content);
    // A world's maps may not have been read yet, and a broken map is reported as such.
    if (tiles && (!tiles->map || tiles->map->world || tiles->map->unreadable)) return;
    const auto is_named = [&](const auto& inner) {
        return std::ranges::count(inner->appearance.names, split.map_layer) > 0;
    };
    if (!tiles || std::ranges::none_of(tiles->map->layers, is_named))
        refuse(fmt::format("it has no layer {} to split a view at", quoted_briefly(split.map_layer)));
}

}  // namespace

void check_view(const View& view) {
    const auto require = [](bool holds, std::string_view what, auto low, auto high) {
        if (!holds) throw Error("", "", fmt::format("a view's {} must be from {} to {}", what, low, high));
    };
    const Crop part = view.crop.value_or(Crop{0, 0, view.width, view.height});
    const auto [smallest, largest] = std::minmax({view.width, view.height, part.width, part.height});
    require(smallest >= 1 && largest <= max_picture_side, "width and height", 1, max_picture_side);
    require(view.camera.zoom >= Camera::min_zoom && view.camera.zoom <= Camera::max_zoom, "zoom",
            Camera::min_zoom, Camera::max_zoom);
    require(std::abs(view.camera.center.x) <= 2 * max_coordinate &&
                std::abs(view.camera.center.y) <= 2 * max_coordinate,
            "centre", -max_coordinate, max_coordinate);
    require(std::abs(view.center_shift.x) <= max_picture_side &&
                std::abs(view.center_shift.y) <= max_picture_side,
            "centre shift", -max_picture_side, max_picture_side);
    require(std::isfinite(view.time), "time", -max_seconds, max_seconds);
    require(std::isfinite(view.first_feet.value_or(0)) && std::isfinite(view.end_feet.value_or(0)), "feet",
            -max_coordinate, max_coordinate);
}

void check_view(const View& view, const Document& document) {
    check_view(view);
    check_split(start_of(view), document);
    check_split(end_of(view), document);
}

}  // namespace scenery
