#include "app/editor/commands/pivot_commands.h"

#include <array>
#include <utility>

#include "app/editor/commands/item_commands.h"
#include "app/editor/overlay.h"
#include "renderer/operations/grouping.h"

namespace scenery {
namespace {

/// A new group round it, which has its frame, its pose and its keys.
ItemId hand_pose_to_group(Session& session, ItemId handle) {
    const Item original = session.items()[handle];
    const ItemId outer = group_items(session, std::array{handle}, session.new_id(id_stem(original.id)));
    Item group = session.items()[outer];
    group.set_pose(original.unkeyed_pose());
    group.animation = original.animation;

    Item inner = original;
    inner.animation = {};
    carry(inner, original.placement.transform().inverse());
    inner.set_pose({});
    set_item(session, handle, std::move(inner));
    set_item(session, outer, std::move(group));
    return outer;
}

/// `point` is in the group's own frame.
void move_origin(Session& session, ItemId handle, glm::dvec2 point) {
    const Item original = session.items()[handle];
    const auto place_at = [&](double time) {
        return tidied(original.pose_at(time).placement.transform()(point));
    };
    Item group = original;
    group.placement.position = place_at(0);
    if (group.is_keyed()) {
        for (Keyframe& key : group.animation.edit()[Channel::position])
            key.value = {place_at(key.time), 0, 0};
    }
    set_item(session, handle, std::move(group));
    for (const ItemId child : session.items().children(handle)) {
        Item item = session.items()[child];
        carry(item, Transform{-point});
        set_item(session, child, std::move(item));
    }
}

}  // namespace

std::optional<glm::dvec2> pivot_of(const Session& session, ItemId item) {
    const std::optional<Rect> box = handle_box(session.items(), item);
    if (!box) return std::nullopt;
    glm::dvec2 shares(0.5);
    for (const int axis : {0, 1}) {
        if (box->size()[axis] > 0) shares[axis] = -box->min[axis] / box->size()[axis];
    }
    return shares;
}

void set_pivot(Session& session, ItemId item, glm::dvec2 shares) {
    if (editable_items(session, std::array{item}).empty()) return;
    const std::optional<Rect> box = handle_box(session.items(), item);
    const glm::dvec2 point = box ? tidied(box->min + box->size() * shares) : glm::dvec2(0);
    if (point == glm::dvec2(0)) return;
    session.run("Move pivot", [&] {
        const GroupItem* own = session.items()[item].group();
        const ItemId group = own && !own->clips() ? item : hand_pose_to_group(session, item);
        move_origin(session, group, point);
        select_items(session, std::array{group});
    });
}

}  // namespace scenery
