#include <scenery/terrain.h>

#include "renderer/base/text.h"
#include "renderer/c/open_scene.h"

using namespace scenery;
using namespace scenery::c;

static_assert(SCENERY_LAYER_TERRAIN == static_cast<int>(LayerType::terrain));

SceneryStatus scenery_layer_count(SceneryScene scene, size_t* count) {
    return with_scene(scene,
                      [&](const OpenScene& open) { required(count, "count") = open.scene.layer_count(); });
}

SceneryStatus scenery_find_layer(SceneryScene scene, const char* name, size_t* layer) {
    return with_scene(scene, [&](const OpenScene& open) {
        const std::string wanted = required_text(name, "name");
        required(layer, "layer") =
            found(open.scene.find_layer(wanted), "layer called " + quoted_briefly(wanted));
    });
}

SceneryStatus scenery_layer_info(SceneryScene scene, size_t layer, const SceneryLayerInfo** info) {
    return with_scene(scene, [&](const OpenScene& open) {
        const LayerInfo own = open.scene.layer(layer);
        Result result;
        result.give_one<SceneryLayerInfo>(
            {.name = result.text(own.name),
             .type = static_cast<SceneryLayerType>(open.scene.layer_type(layer)),
             .visible = own.visible,
             .opacity = own.opacity,
             .parallax = to_c(own.parallax),
             .properties = result.properties(own.properties)},
            info);
    });
}

SceneryStatus scenery_layer_json(SceneryScene scene, size_t layer, const char** json) {
    return with_scene(scene, [&](const OpenScene& open) {
        Result result;
        result.give(result.text(open.scene.layer_json(layer)), json);
    });
}

SceneryStatus scenery_add_layer(SceneryScene scene, size_t layer, const char* json) {
    return with_scene(scene, [&](OpenScene& open) {
        open.scene.add_layer(layer, required_text(json, "json"), open.fresh_warnings());
    });
}

SceneryStatus scenery_change_layer(SceneryScene scene, size_t layer, const char* json) {
    return with_scene(scene, [&](OpenScene& open) {
        open.scene.change_layer(layer, required_text(json, "json"), open.fresh_warnings());
    });
}

SceneryStatus scenery_move_layer(SceneryScene scene, size_t from, size_t to) {
    return with_scene(scene, [&](OpenScene& open) { open.scene.move_layer(from, to); });
}

SceneryStatus scenery_remove_layer(SceneryScene scene, size_t layer) {
    return with_scene(scene, [&](OpenScene& open) { open.scene.remove_layer(layer); });
}

SceneryStatus scenery_terrain_height(SceneryScene scene, size_t layer, SceneryVec2 point, double* height) {
    return with_scene(scene, [&](const OpenScene& open) {
        Terrain ground = Terrain::of_layer(open.scene, layer);
        const Vec2 metres = ground.to_metres(from_c(point));
        required(height, "height") = found(ground.height_smooth(metres.x, metres.y), "ground there");
    });
}
