#pragma once

#include <span>
#include <vector>

#include "renderer/operations/edit_target.h"

// Adding, changing, removing and copying items. Locks are the editor's business, and are not looked at.

namespace scenery {

/// An item with all that it holds, outside any document.
struct ItemBranch {
    Item item;
    std::vector<ItemBranch> items;  ///< Back to front.
};

/// Calls `visit(item)` for its item and for all that it holds. `Branch` may be const.
template <typename Branch, typename Visit>
void for_each_in_branch(Branch& branch, const Visit& visit) {
    visit(branch.item);
    for (auto& inner : branch.items) for_each_in_branch(inner, visit);
}

/// Puts it in front of `parent`'s items. Empty ids are made up.
ItemId add_item(EditTarget& target, Parent parent, ItemBranch branch);
/// Replaces an item with another of its kind, in its place. A group keeps its items.
void set_item(EditTarget& target, ItemId handle, Item item);
/// Removes an item with all that it holds, and puts one of any kind in its place, under a new handle.
ItemId replace_item(EditTarget& target, ItemId handle, ItemBranch branch);
/// With all that they hold.
void remove_items(EditTarget& target, std::span<const ItemId> handles);

[[nodiscard]] ItemBranch copy_branch(const ItemTree& tree, ItemId handle);
/// As `add_item`, with a new id for each item, made from its old one. What version 1 could not hold keeps its
/// ids if they are all free, as after a cut: a game may know it by them.
ItemId add_copy(EditTarget& target, Parent parent, ItemBranch branch);
/// Puts a copy of each in front of its siblings, moved by `offset` of its layer's units.
std::vector<ItemId> duplicate_items(EditTarget& target, std::span<const ItemId> handles, glm::dvec2 offset);

}  // namespace scenery
