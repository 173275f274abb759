#pragma once

#include "app/editor/session.h"

// What the editor does to the shapes of surfaces. Each command is one undo step.

namespace scenery {

/// The backmost of the selection stays, and is selected. If no area would be left, it fails.
void combine_selection(Session& session, BooleanOp op);
void convert_selection_to_paths(Session& session);

/// Takes its path and its gradient through `map`, of its own frame. Its pattern and its trims keep their
/// size.
void stretch_shaping(SurfaceItem& surface, const Transform& map);
/// Gives the box round its outline that size, from its top left corner. A path that is flat stays so.
void set_outline_size(SurfaceItem& surface, glm::dvec2 size);

/// The colour that the stops give at `offset`.
[[nodiscard]] Color color_at(const ColorGradient& gradient, double offset);
/// Makes it one of that type across `box`, which keeps any stops that it has or else starts from `tint`.
void give_gradient(std::optional<ColorGradient>& gradient, const Rect& box, GradientType type, Color tint);
/// Adds a trim that will show on it, in front of the others.
void add_trim(SurfaceItem& surface);

}  // namespace scenery
