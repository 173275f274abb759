#pragma once

#include "renderer/scene/document.h"
#include "renderer/scene/parts.h"

// Exports see all items as `Parts`, so that groups and instances are walked alike.

namespace scenery {

/// A copy of all that a layer or a group holds.
[[nodiscard]] PartsRef parts_of(const ItemTree& tree, Parent parent);

/// `item` as a group that holds `inside`.
[[nodiscard]] PartRef group_part(Item item, std::vector<PartRef> inside);

/// Whether it is a group that is drawn as one picture, since it clips or, at that opacity, fades as one.
[[nodiscard]] bool is_drawn_as_one(const Part& part, double opacity);

/// Appends the bounds of each surface, text and image that shows, through `frame`.
void add_leaf_bounds(const Part& part, const Transform& frame, std::vector<Rect>& bounds);

}  // namespace scenery
