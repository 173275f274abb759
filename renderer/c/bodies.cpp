#include <scenery/colliders.h>

#include "renderer/c/open_scene.h"

using namespace scenery;
using namespace scenery::c;

static_assert(SCENERY_SHAPE_CHAIN == static_cast<int>(BodyShape::chain));
static_assert(SCENERY_SENSOR == static_cast<int>(BodyKind::sensor));

namespace {

ColliderOptions collider_options(const SceneryBodyOptions& options) {
    ColliderOptions own{options.convex, options.chains,
                        required_texts(options.objects, options.object_count, "objects")};
    if (options.area) own.area = from_c(*options.area);
    if (options.tolerance != 0) own.tolerance = options.tolerance;
    return own;
}

}  // namespace

SceneryStatus scenery_bodies(SceneryScene scene, const SceneryBodyOptions* options,
                             const SceneryBody** bodies, size_t* count) {
    return with_scene(scene, [&](const OpenScene& open) {
        Result result;
        const auto ring = [&](const std::vector<Vec2>& points) {
            return SceneryPoints{result.points(points), points.size()};
        };
        const auto convert = [&](const Body& body) {
            return SceneryBody{.shape = static_cast<SceneryBodyShape>(body.shape),
                               .kind = static_cast<SceneryBodyKind>(body.kind),
                               .position = to_c(body.position),
                               .size = to_c(body.size),
                               .rotation = body.rotation,
                               .points = result.points(body.points),
                               .point_count = body.points.size(),
                               .holes = result.list(body.holes, ring),
                               .hole_count = body.holes.size(),
                               .before = to_c(body.before),
                               .after = to_c(body.after),
                               .layer = body.layer,
                               .item = open.handle_of(body.item),
                               .id = result.text(body.id),
                               .part = result.text(body.part),
                               .name = result.text(body.name),
                               .type = result.text(body.type),
                               .map_layer = result.text(body.map_layer),
                               .map_layer_type = result.text(body.map_layer_type),
                               .properties = result.properties(body.properties)};
        };
        result.give_list(colliders(open.scene, options ? collider_options(*options) : ColliderOptions()),
                         convert, bodies, count);
    });
}
