#pragma once

#include <span>
#include <string>
#include <vector>

#include "renderer/operations/stacking.h"

// Giving items another parent. They stay where they show from the viewpoint, patterns and all.

namespace scenery {

/// Puts the items into the gap, in their drawing order.
void move_items(EditTarget& target, std::span<const ItemId> handles, const Gap& gap,
                const Viewpoint& from = {});

/// Makes a group of them, where the frontmost was. An empty `id` is made up.
ItemId group_items(EditTarget& target, std::span<const ItemId> handles, std::string id,
                   const Viewpoint& from = {});

/// Puts a group's items in its place, and returns them. It changes no pixel, and so refuses a group whose
/// clip or fade as one shows.
std::vector<ItemId> ungroup(EditTarget& target, ItemId group);

}  // namespace scenery
