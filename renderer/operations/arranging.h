#pragma once

#include <optional>
#include <span>

#include "renderer/operations/edit_target.h"

// These go by the bounds of items as they show from a viewpoint, and leave out those that have none.

namespace scenery {

/// From its own frame to where it shows in the world.
[[nodiscard]] Transform to_world(const Document& document, Parent of, const Viewpoint& from);

/// In world units.
[[nodiscard]] std::optional<Rect> shown_bounds(const Document& document, std::span<const ItemId> handles,
                                               const Viewpoint& from);

/// Moves each by `travel` of its layer's units. A surface slides over its parent's pattern.
void shift_items(EditTarget& target, std::span<const ItemId> handles, glm::dvec2 travel);

/// Mirrors them together, patterns and all, within their common bounds. `Axis::x` swaps left and right.
void flip_items(EditTarget& target, std::span<const ItemId> handles, Axis axis, const Viewpoint& from);

/// Moves each along `axis` to that edge of their common bounds.
void align_items(EditTarget& target, std::span<const ItemId> handles, Axis axis, Edge edge,
                 const Viewpoint& from);

/// Makes the gaps between them equal. The two outermost stay.
void distribute_items(EditTarget& target, std::span<const ItemId> handles, Axis axis, const Viewpoint& from);

}  // namespace scenery
