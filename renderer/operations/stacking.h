#pragma once

#include <optional>
#include <span>
#include <vector>

#include "renderer/operations/edit_target.h"

namespace scenery {

/// Among a parent's items: just in front of `above`, or with none behind them all.
struct Gap {
    Parent parent;
    std::optional<ItemId> above;

    [[nodiscard]] static Gap on_top(const ItemTree& tree, Parent parent) {
        return {parent, tree.last_child(parent, true)};
    }
};

/// Ranks for `count` items in the gap, back to front. If it is too narrow, it widens it by edits that change
/// no order.
[[nodiscard]] std::vector<double> make_room(EditTarget& target, const Gap& gap, std::size_t count);

/// `items` are the gap's parent's own, and go there back to front.
void put_in_gap(EditTarget& target, const Gap& gap, std::span<const ItemId> items);

/// Each among its own siblings.
void restack_items(EditTarget& target, std::span<const ItemId> handles, Restack how);

}  // namespace scenery
