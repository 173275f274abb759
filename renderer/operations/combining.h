#pragma once

#include <optional>
#include <span>

#include "renderer/operations/edit_target.h"

// Operations that make paths of surfaces.

namespace scenery {

/// Makes the first of two or more items the union or the intersection of them all, or takes the others from
/// it, as they show from the viewpoint. It keeps its place, its style and its pattern, and the others go. A
/// group counts as the union of its surfaces that show; if first, it becomes the backmost of them, under the
/// group's id. Returns what is kept: nothing if no area is left, and then all are removed.
std::optional<ItemId> combine_items(EditTarget& target, std::span<const ItemId> items, BooleanOp op,
                                    const Viewpoint& from = {});

/// Paints what `outline`, in the layer's units, encloses. `style` is a surface, whose id, shape and placement
/// do not matter. The paint becomes one with those of `parent`'s own surfaces that it overlaps, that look
/// like `style`, and that are visible and unlocked; or else a new path on top. Returns the surface that has
/// it; nothing if `outline` has no area.
std::optional<ItemId> paint_outline(EditTarget& target, Parent parent, const Outline& outline,
                                    const Item& style);

/// Makes paths of the rectangles, ellipses and texts that are, or are in, `items`. No pixel changes. Returns
/// `items`, among which a text has a new handle.
std::vector<ItemId> convert_to_path(EditTarget& target, std::span<const ItemId> items);

}  // namespace scenery
