#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "renderer/scene/item_tree.h"

// Questions whose answers depend on an item's ancestors, or on its descendants. They see keyed items at the
// tree's `pose_time`.

namespace scenery {

/// Nothing for a layer.
[[nodiscard]] inline std::optional<ItemId> as_item(Parent parent) {
    const auto* item = std::get_if<ItemId>(&parent);
    return item ? std::optional(*item) : std::nullopt;
}

/// From its own frame to its layer's.
[[nodiscard]] Transform to_layer(const ItemTree& tree, Parent of);

/// It, and the groups round it, innermost first. None for a layer.
[[nodiscard]] std::vector<ItemId> lineage(const ItemTree& tree, Parent of);

/// The innermost of `lineage` that passes `test(handle)`.
template <typename Test>
[[nodiscard]] std::optional<ItemId> find_in_lineage(const ItemTree& tree, Parent of, const Test& test) {
    for (std::optional<ItemId> item = as_item(of); item; item = as_item(tree.parent(*item))) {
        if (test(*item)) return item;
    }
    return std::nullopt;
}

/// It, or the group round it, that is locked.
[[nodiscard]] std::optional<ItemId> find_lock(const ItemTree& tree, Parent of);
/// Whether it, or a group round it, is hidden.
[[nodiscard]] bool is_hidden(const ItemTree& tree, Parent of);
/// It, or a group round it, that has keys.
[[nodiscard]] std::optional<ItemId> outermost_keyed(const ItemTree& tree, Parent of);
/// Whether the clip of a group round it hides `point` of its layer.
[[nodiscard]] bool is_clipped_away(const ItemTree& tree, ItemId item, glm::dvec2 point);

/// Calls `visit(handle)` for all that `parent` holds, back to front, and for a group before its items.
template <typename Visit>
void for_each_inside(const ItemTree& tree, Parent parent, const Visit& visit) {
    for (const ItemId child : tree.children(parent)) {
        visit(child);
        if (tree[child].is_group()) for_each_inside(tree, child, visit);
    }
}

/// The tightest bounds of what shows of an item or on a layer, with its own frame taken through `frame`.
[[nodiscard]] std::optional<Rect> tight_bounds(const ItemTree& tree, Parent of, const Transform& frame);

/// The y of its lowest point, in its parent's frame. An instance stands on the point of its lower edge that
/// is under its (0, 0), so that it can lean.
[[nodiscard]] double feet_of(const ItemTree& tree, ItemTree::Slot slot, double time = 0);

/// An item that is no group, with the way from its own frame to its layer's.
struct Leaf {
    ItemId handle;
    Transform frame;
};

enum class Reach : std::uint8_t { shown, unlocked };

/// The leaves of a layer that show and may overlap `area`, back to front. An instance is one, unless its
/// prefab is open at it: then the prefab's items take its place.
[[nodiscard]] std::vector<Leaf> leaves_near(const ItemTree& tree, LayerId layer, const Rect& area,
                                            Reach reach);

/// `items` back to front, each once, and without those that are inside another of them.
[[nodiscard]] std::vector<ItemId> outermost_in_order(const ItemTree& tree, std::span<const ItemId> items);

}  // namespace scenery
