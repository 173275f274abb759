#pragma once

#include <vector>

#include "renderer/scene/item.h"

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

}  // namespace scenery
