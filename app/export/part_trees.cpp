#include "app/export/part_trees.h"

namespace scenery {

PartsRef parts_of(const ItemTree& tree, Parent parent) {
    std::vector<PartRef> parts;
    for (const ItemId handle : tree.children(parent)) {
        Part part{frozen(tree[handle])};
        if (part.item.is_group()) part.inside = parts_of(tree, handle);
        if (InstanceItem* instance = part.item.instance())
            part.inside = instance->parts = frozen(instance->parts);
        parts.push_back(std::make_shared<const Part>(std::move(part)));
    }
    return std::make_shared<const Parts>(std::move(parts));
}

PartRef group_part(Item item, std::vector<PartRef> inside) {
    if (!item.is_group()) item.content = GroupItem{};
    return std::make_shared<const Part>(
        Part{std::move(item), std::make_shared<const Parts>(std::move(inside))});
}

bool is_drawn_as_one(const Part& part, double opacity) {
    const GroupItem* group = part.item.group();
    if (!group || !part.inside->bounds) return false;
    return group->cuts_into(*part.inside->bounds) || (group->isolate && opacity < 1);
}

void add_leaf_bounds(const Part& part, const Transform& frame, std::vector<Rect>& bounds) {
    const Transform own = frame * part.item.placement.transform();
    const std::optional<Rect> box = part.bounds();
    if (!part.item.visible || !box || own.is_degenerate()) return;
    if (!part.inside || is_drawn_as_one(part, 1)) {
        bounds.push_back(own(*box));
        return;
    }
    for (const PartRef& inner : part.inside->list) add_leaf_bounds(*inner, own, bounds);
}

}  // namespace scenery
