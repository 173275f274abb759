#pragma once

#include <span>
#include <vector>

#include "renderer/operations/edit_target.h"
#include "renderer/scene/item_branch.h"

// Adding, changing, removing and copying items. Locks are the editor's business, and are not looked at.

namespace scenery {

/// Puts it in front of `parent`'s items. Empty ids are made up.
ItemId add_item(EditTarget& target, Parent parent, ItemBranch branch);
/// The same for several, back to front.
std::vector<ItemId> add_items(EditTarget& target, Parent parent, std::vector<ItemBranch> branches);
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
/// As `add_item`, for items from elsewhere. One whose id is taken gets another, and the old one as its name.
ItemId add_imported(EditTarget& target, Parent parent, ItemBranch branch);
/// Puts a copy of each in front of its siblings, moved by `offset` of its layer's units.
std::vector<ItemId> duplicate_items(EditTarget& target, std::span<const ItemId> handles, glm::dvec2 offset);

}  // namespace scenery
