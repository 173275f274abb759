#include "renderer/operations/grouping.h"

#include <scenery/error.h>

#include <utility>

#include "renderer/operations/validation.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// From `from`'s frame to `to`'s, by way of the nearest group that they share, so that it adds no rounding.
Transform between_frames(const Document& document, Parent from, Parent to, const Viewpoint& viewpoint) {
    const ItemTree& tree = document.items;
    const auto shift = [&](Parent of) {
        return viewpoint.shift_of(document.layers[*find_layer_of(document, of)]);
    };
    std::vector<ItemId> up = lineage(tree, from);
    std::vector<ItemId> down = lineage(tree, to);
    for (; !up.empty() && !down.empty() && up.back() == down.back(); up.pop_back()) down.pop_back();
    const auto outwards = [&](const std::vector<ItemId>& groups) {
        Transform frame;
        for (const ItemId group : groups) frame = tree.placement(group).transform() * frame;
        return frame;
    };
    return outwards(down).inverse() * Transform{shift(from) - shift(to)} * outwards(up);
}

/// `moving` is in drawing order. Each goes through `change(item)` on the way.
template <typename Change>
void reparent(EditTarget& target, std::span<const ItemId> moving, const Gap& gap, const Viewpoint& from,
              const Change& change) {
    const ItemTree& tree = target.items();
    const std::vector<double> ranks = make_room(target, gap, moving.size());
    for (std::size_t index = 0; index < moving.size(); ++index) {
        PlacedItem placed = tree.placed(moving[index]);
        carry(placed.item, between_frames(target.document(), placed.parent, gap.parent, from));
        change(placed.item);
        placed.parent = gap.parent;
        placed.order = {ranks[index], tree.next_serial()};
        target.apply(std::move(placed));
    }
}

void require_same_picture_without(const Document& document, ItemId handle) {
    const ItemTree& tree = document.items;
    const GroupItem& group = *tree[handle].group();
    if (const std::optional<Rect> content = tree.siblings(handle).bounds();
        content && group.cuts_into(*content))
        throw Error("", describe(tree[handle]),
                    "ungrouping it would show what its clip hides; release the clip first");
    if (tree[handle].is_keyed())
        throw Error("", describe(tree[handle]),
                    "it has keys, which its items cannot take; delete those first");
    if (tree[handle].blend != Blend::normal ||
        (group.keeps_blends_in() && tree.siblings(handle).traits().blends))
        throw Error("", describe(tree[handle]), "it blends as one, and ungrouped it would look different");
    if (!group.isolate || tree.child_count(handle) == 0) return;
    const std::optional<std::size_t> layer = find_layer_of(document, handle);
    if ((layer && document.layers[*layer].settings.opacity != 1) ||
        find_in_lineage(tree, handle, [&](ItemId each) { return tree[each].opacity != 1; }))
        throw Error(
            "", describe(tree[handle]),
            "it fades as one, and ungrouped its items would show through each other; turn Isolate off first");
}

}  // namespace

void move_items(EditTarget& target, std::span<const ItemId> handles, const Gap& gap, const Viewpoint& from) {
    require_parent(target.document(), gap.parent);
    if (gap.above) require_item(target.document(), *gap.above);
    reparent(target, outermost_in_order(target.items(), handles), gap, from, [](Item& /*item*/) {});
}

ItemId group_items(EditTarget& target, std::span<const ItemId> handles, std::string id,
                   const Viewpoint& from) {
    const ItemTree& tree = target.items();
    const std::vector<ItemId> members = outermost_in_order(tree, handles);
    if (members.empty()) throw Error("", "", "a group is made of at least one item");
    const Gap place{tree.parent(members.back()), members.back()};
    const double rank = make_room(target, place, 1).front();
    const ItemId group = tree.unused_handle();
    if (id.empty()) id = target.new_id("group");
    target.apply(PutItem{group, place.parent, {rank, tree.next_serial()}, {std::move(id), GroupItem{}}});
    reparent(target, members, {group}, from, [](Item& /*item*/) {});
    return group;
}

std::vector<ItemId> ungroup(EditTarget& target, ItemId group) {
    require_item(target.document(), group);
    const ItemTree& tree = target.items();
    const Item gone = tree[group];
    if (!gone.is_group()) throw Error("", describe(gone), "only a group can be ungrouped");
    require_same_picture_without(target.document(), group);
    std::vector<ItemId> members = tree.children(group);
    reparent(target, members, {tree.parent(group), group}, {}, [&](Item& item) {
        if (gone.opacity != 1) item.opacity = tidied(item.opacity * gone.opacity);
        item.color = multiplied(item.color, gone.color);
        if (item.is_keyed()) shade_keys(item.animation.edit(), gone.opacity, gone.color);
        item.visible = item.visible && gone.visible;
        item.locked = item.locked || gone.locked;
        if (gone.notes->body && !item.notes->body) item.notes.edit().body = gone.notes->body;
    });
    target.apply(RemoveItem{group});
    return members;
}

}  // namespace scenery
