#pragma once

#include <optional>
#include <vector>

#include "renderer/geometry/booleans.h"
#include "renderer/scene/item_branch.h"

namespace scenery::svg {

// Putting items together while they are in no document.

using Branches = std::vector<ItemBranch>;

[[nodiscard]] ItemBranch group_of(Branches items);
/// Makes it a group of itself.
void wrap(ItemBranch& branch);
/// The only one, or else a group of them.
[[nodiscard]] ItemBranch as_one(Branches items);
/// Takes it through `outer`.
void place(ItemBranch& branch, const Transform& outer);
/// Fades it as one picture.
void fade(ItemBranch& branch, double opacity);
/// Shows only what is inside `shape`, which is in its parent's frame. One that hides nothing is left out.
void clip(ItemBranch& branch, const FilledOutline& shape);

/// SVG's bounding box, which leaves out strokes and ignores clips, in its parent's frame through `frame`.
[[nodiscard]] std::optional<Rect> shape_bounds(const ItemBranch& branch, const Transform& frame = {});
/// Holds all that it draws, in its parent's frame.
[[nodiscard]] std::optional<Rect> drawn_bounds(const ItemBranch& branch, const Transform& frame = {});

}  // namespace scenery::svg
