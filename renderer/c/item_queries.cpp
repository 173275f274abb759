#include "renderer/base/text.h"
#include "renderer/c/open_scene.h"
#include "renderer/formats/properties.h"

using namespace scenery;
using namespace scenery::c;

static_assert(SCENERY_ITEM_INSTANCE == static_cast<int>(ItemType::instance));

namespace {

/// Gives the items that `search(open)` finds.
template <typename Search>
SceneryStatus give_items(SceneryScene scene, const SceneryItem** items, size_t* count, const Search& search) {
    return with_scene(scene, [&](const OpenScene& open) {
        Result().give_list(
            search(open), [&](ItemId item) { return open.handle_of(item); }, items, count);
    });
}

}  // namespace

bool scenery_has_item(SceneryScene scene, SceneryItem item) {
    return with_scene(scene, [&](const OpenScene& open) { std::ignore = open.item(item); }) == SCENERY_OK;
}

SceneryStatus scenery_item_info(SceneryScene scene, SceneryItem item, const SceneryItemInfo** info) {
    return with_scene(scene, [&](const OpenScene& open) {
        const ItemId handle = open.item(item);
        const ItemSettings own = open.scene.item(handle);
        Result result;
        result.give_one<SceneryItemInfo>({.id = result.text(own.id),
                                          .name = result.text(own.name),
                                          .type = static_cast<SceneryItemType>(open.scene.type_of(handle)),
                                          .layer = open.scene.layer_of(handle),
                                          .group = open.handle_of(open.scene.group_of(handle)),
                                          .position = to_c(own.position),
                                          .rotation = own.rotation,
                                          .scale = to_c(own.scale),
                                          .visible = own.visible,
                                          .opacity = own.opacity,
                                          .bounds = to_c(open.scene.bounds(handle).value_or(Box())),
                                          .feet = open.scene.feet(handle),
                                          .properties = result.properties(own.properties)},
                                         info);
    });
}

SceneryStatus scenery_item_json(SceneryScene scene, SceneryItem item, const char** json) {
    return with_scene(scene, [&](const OpenScene& open) {
        Result result;
        result.give(result.text(open.scene.item_json(open.item(item))), json);
    });
}

SceneryStatus scenery_find_item(SceneryScene scene, const char* id, SceneryItem* item) {
    return with_scene(scene, [&](const OpenScene& open) {
        const std::string wanted = required_text(id, "id");
        required(item, "item") =
            open.handle_of(found(open.scene.find_item(wanted), "item with the id " + quoted_briefly(wanted)));
    });
}

SceneryStatus scenery_layer_items(SceneryScene scene, size_t layer, const SceneryItem** items,
                                  size_t* count) {
    return give_items(scene, items, count, [&](const OpenScene& open) { return open.scene.items(layer); });
}

SceneryStatus scenery_group_items(SceneryScene scene, SceneryItem group, const SceneryItem** items,
                                  size_t* count) {
    return give_items(scene, items, count,
                      [&](const OpenScene& open) { return open.scene.items(open.item(group)); });
}

SceneryStatus scenery_find_items_named(SceneryScene scene, const char* name, const SceneryItem** items,
                                       size_t* count) {
    return give_items(scene, items, count, [&](const OpenScene& open) {
        return open.scene.find_items_named(required_text(name, "name"));
    });
}

SceneryStatus scenery_find_items_with(SceneryScene scene, const char* property, const char* value,
                                      const SceneryItem** items, size_t* count) {
    return give_items(scene, items, count, [&](const OpenScene& open) {
        return open.scene.find_items_with(required_text(property, "property"),
                                          value ? std::optional(property_value(value)) : std::nullopt);
    });
}

SceneryStatus scenery_items_at(SceneryScene scene, SceneryVec2 point, double margin, SceneryVec2 camera,
                               const SceneryItem** items, size_t* count) {
    return give_items(scene, items, count, [&](const OpenScene& open) {
        return open.scene.items_at(from_c(point), margin, from_c(camera));
    });
}

SceneryStatus scenery_items_in(SceneryScene scene, SceneryBox area, SceneryVec2 camera,
                               const SceneryItem** items, size_t* count) {
    return give_items(scene, items, count, [&](const OpenScene& open) {
        return open.scene.items_in(from_c(area), from_c(camera));
    });
}
