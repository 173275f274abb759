#include <scenery/colliders.h>

#include "renderer/scene/scene_access.h"
#include "renderer/scene/tiles/bodies.h"
#include "renderer/scene/tiles/limits.h"

namespace scenery {

std::vector<Body> colliders(const Scene& scene) {
    return colliders(scene, {});
}

std::vector<Body> colliders(const Scene& scene, const ColliderOptions& options) {
    const Document& document = SceneAccess::document(scene);
    require_object_layers(document, options.objects);
    std::optional<Rect> area;
    if (const std::optional<Box>& box = options.area)
        area = Rect::at({box->x, box->y}, {box->width, box->height});
    std::vector<Body> all;
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        const auto* layer = std::get_if<TilemapLayer>(&document.layers[index].content);
        if (!layer) continue;
        for (Body& body : bodies_of(*layer, max_bodies - all.size(), area, options.objects)) {
            body.layer = index;
            all.push_back(std::move(body));
        }
    }
    return all;
}

}  // namespace scenery
