#pragma once

#include "app/editor/paths/node_editing.h"
#include "app/editor/tools/placing.h"

// How the pen and the point editor show a path's nodes.

namespace scenery {

/// In points: how near the pointer must be to a node, a handle or a segment.
inline constexpr double node_reach = 7;

/// A disc if it is smooth, and otherwise a square.
void draw_node(Overlay& overlay, const OwnFrame& frame, const PathNode& node, bool picked, double ui_scale);
/// Nothing for a handle that lies on its node.
void draw_node_handle(Overlay& overlay, const OwnFrame& frame, const PathNode& node, NodeSide side,
                      double ui_scale);
/// A ring round what a click would take.
void draw_target(Overlay& overlay, const OwnFrame& frame, glm::dvec2 own, double ui_scale);

}  // namespace scenery
