#include "renderer/c/open_scene.h"

using namespace scenery;
using namespace scenery::c;

static_assert(SCENERY_TO_BACK == static_cast<int>(Restack::to_back));
static_assert(SCENERY_INTERSECT == static_cast<int>(BooleanOp::intersect));

namespace {

/// Gives the item that `make(open)` returns, if it is asked for.
template <typename Make>
SceneryStatus give_made(SceneryScene scene, SceneryItem* made, const Make& make) {
    return with_scene(scene, [&](OpenScene& open) {
        const SceneryItem handle = open.handle_of(make(open));
        if (made) *made = handle;
    });
}

EraseOptions erase_options(const OpenScene& open, const SceneryEraseOptions* options) {
    EraseOptions own;
    if (!options) return own;
    own.camera_center = from_c(options->camera);
    if (options->only || options->only_count > 0) own.only = open.items(options->only, options->only_count);
    return own;
}

}  // namespace

SceneryStatus scenery_add_item(SceneryScene scene, size_t layer, const char* json, SceneryItem* item) {
    return give_made(scene, item, [&](OpenScene& open) {
        return open.scene.add_item(layer, required_text(json, "json"), open.fresh_warnings());
    });
}

SceneryStatus scenery_add_item_to_group(SceneryScene scene, SceneryItem group, const char* json,
                                        SceneryItem* item) {
    return give_made(scene, item, [&](OpenScene& open) {
        return open.scene.add_item_to_group(open.item(group), required_text(json, "json"),
                                            open.fresh_warnings());
    });
}

SceneryStatus scenery_change_item(SceneryScene scene, SceneryItem item, const char* json) {
    return with_scene(scene, [&](OpenScene& open) {
        open.scene.change_item(open.item(item), required_text(json, "json"), open.fresh_warnings());
    });
}

SceneryStatus scenery_set_position(SceneryScene scene, SceneryItem item, SceneryVec2 position) {
    return scenery_set_positions(scene, &item, &position, 1);
}

SceneryStatus scenery_set_positions(SceneryScene scene, const SceneryItem* items,
                                    const SceneryVec2* positions, size_t count) {
    return with_scene(scene, [&](OpenScene& open) {
        open.scene.set_positions(open.items(items, count),
                                 from_c(required_list(positions, count, "positions")));
    });
}

SceneryStatus scenery_remove_items(SceneryScene scene, const SceneryItem* items, size_t count) {
    return with_scene(scene, [&](OpenScene& open) { open.scene.remove(open.items(items, count)); });
}

SceneryStatus scenery_duplicate_item(SceneryScene scene, SceneryItem item, SceneryVec2 offset,
                                     SceneryItem* copy) {
    return give_made(scene, copy, [&](OpenScene& open) {
        return open.scene.duplicate(open.items(&item, 1), from_c(offset)).front();
    });
}

SceneryStatus scenery_group(SceneryScene scene, const SceneryItem* items, size_t count, SceneryItem* group) {
    return give_made(scene, group,
                     [&](OpenScene& open) { return open.scene.group(open.items(items, count)); });
}

SceneryStatus scenery_ungroup(SceneryScene scene, SceneryItem group) {
    return with_scene(scene, [&](OpenScene& open) { open.scene.ungroup(open.item(group)); });
}

SceneryStatus scenery_move_to_layer(SceneryScene scene, const SceneryItem* items, size_t count,
                                    size_t layer) {
    return with_scene(scene,
                      [&](OpenScene& open) { open.scene.move_to_layer(open.items(items, count), layer); });
}

SceneryStatus scenery_move_to_group(SceneryScene scene, const SceneryItem* items, size_t count,
                                    SceneryItem group) {
    return with_scene(
        scene, [&](OpenScene& open) { open.scene.move_into(open.items(items, count), open.item(group)); });
}

SceneryStatus scenery_restack(SceneryScene scene, const SceneryItem* items, size_t count, int how) {
    return with_scene(scene, [&](OpenScene& open) {
        open.scene.restack(open.items(items, count), required_choice(how, Restack::to_back, "how"));
    });
}

SceneryStatus scenery_sort_by_feet(SceneryScene scene, const SceneryItem* items, size_t count) {
    return with_scene(scene, [&](OpenScene& open) { open.scene.sort_by_feet(open.items(items, count)); });
}

SceneryStatus scenery_combine(SceneryScene scene, const SceneryItem* items, size_t count, int op,
                              SceneryItem* kept) {
    return give_made(scene, kept, [&](OpenScene& open) {
        return open.scene.combine(open.items(items, count), required_choice(op, BooleanOp::intersect, "op"));
    });
}

SceneryStatus scenery_link_prefab(SceneryScene scene, const char* file, const char** name) {
    return with_scene(scene, [&](OpenScene& open) {
        Result result;
        const char* const made = result.text(open.scene.link_prefab(required_text(file, "file")));
        if (name) result.give(made, name);
    });
}

SceneryStatus scenery_erase_box(SceneryScene scene, SceneryBox area, const SceneryEraseOptions* options) {
    return with_scene(
        scene, [&](OpenScene& open) { open.scene.erase_box(from_c(area), erase_options(open, options)); });
}

SceneryStatus scenery_erase_path(SceneryScene scene, const char* path, const SceneryEraseOptions* options) {
    return with_scene(scene, [&](OpenScene& open) {
        open.scene.erase_path(required_text(path, "path"), erase_options(open, options));
    });
}

SceneryStatus scenery_erase_brush(SceneryScene scene, const SceneryVec2* points, size_t count, double radius,
                                  const SceneryEraseOptions* options) {
    return with_scene(scene, [&](OpenScene& open) {
        open.scene.erase_brush(from_c(required_list(points, count, "points")), radius,
                               erase_options(open, options));
    });
}
