#include <fmt/core.h>
#include <scenery/colliders.h>

#include <cmath>

#include "renderer/bodies/chains.h"
#include "renderer/bodies/convex_pieces.h"
#include "renderer/bodies/item_bodies.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/scene_access.h"
#include "renderer/scene/tiles/bodies.h"
#include "renderer/scene/tiles/limits.h"

namespace scenery {
namespace {

std::optional<Rect> checked_area(const ColliderOptions& options) {
    if (!(options.tolerance >= min_scale && options.tolerance <= max_scale))
        throw Error("", "colliders",
                    fmt::format("tolerance: expected a number from {} to {}", min_scale, max_scale));
    if (!options.area) return std::nullopt;
    const auto [x, y, width, height] = *options.area;
    if (!std::isfinite(x + y + width + height) || width < 0 || height < 0)
        throw Error("", "colliders", "area: expected finite numbers, and a size of 0 or more");
    return Rect::at({x, y}, {width, height});
}

}  // namespace

std::vector<Body> colliders(const Scene& scene) {
    return colliders(scene, {});
}

std::vector<Body> colliders(const Scene& scene, const ColliderOptions& options) {
    const Document& document = SceneAccess::document(scene);
    const std::optional<Rect> area = checked_area(options);
    require_object_layers(document, options.objects);
    std::vector<Body> all;
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        const Layer& layer = document.layers[index];
        const std::size_t room = max_bodies - all.size();
        std::vector<Body> own;
        if (layer.holds_items()) own = item_bodies(document, layer, room, area, options.tolerance);
        if (const auto* map = std::get_if<TilemapLayer>(&layer.content))
            own = bodies_of(*map, room, area, options.objects);
        for (Body& body : own) {
            body.layer = index;
            all.push_back(std::move(body));
        }
    }
    if (options.chains) all = in_chains(std::move(all), options.tolerance);
    if (options.convex) all = in_convex_pieces(std::move(all), options.tolerance);
    return all;
}

}  // namespace scenery
