#pragma once

#include <compare>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "renderer/geometry/outline.h"

// Changing the nodes of a path. All is in the path's own frame.

namespace scenery {

struct NodeIndex {
    std::size_t contour = 0;
    std::size_t node = 0;

    auto operator<=>(const NodeIndex&) const = default;
};

using NodeSet = std::set<NodeIndex>;
using Contours = std::vector<Contour>;

/// One of a node's two handles.
using NodeSide = glm::dvec2 PathNode::*;

[[nodiscard]] inline const PathNode& node_at(const Outline& outline, NodeIndex index) {
    return outline.contours()[index.contour].nodes[index.node];
}

/// The next node or the one before. Nothing past an open end.
[[nodiscard]] std::optional<NodeIndex> neighbour_of(const Contours& contours, NodeIndex index, bool forward);

/// Calls `visit` for the nodes in `area`, until it returns false. It costs what is near.
void for_each_node_in(const Outline& outline, const Rect& area, const std::function<bool(NodeIndex)>& visit);

/// Whether it has two handles, in one line.
[[nodiscard]] bool is_smooth(const PathNode& node);

/// With `map` run on every point and handle.
[[nodiscard]] Outline mapped(const Outline& outline, const std::function<glm::dvec2(glm::dvec2)>& map);

void move_nodes(Contours& contours, const NodeSet& nodes, glm::dvec2 travel);
/// Unless `alone`, a smooth node's other handle turns with it.
void move_handle(PathNode& node, NodeSide side, glm::dvec2 to, bool alone);
/// Takes `place` along by `travel`, through the handles of its segment.
void bend_segment(Contours& contours, const OutlinePlace& place, glm::dvec2 travel, bool alone);

/// Splits a segment, which leaves the shape as it is. Returns the new node.
NodeIndex insert_node(Contours& contours, const OutlinePlace& place);
/// Halves each segment that has both ends in `nodes`. Returns those and the new ones.
NodeSet halve_segments(Contours& contours, const NodeSet& nodes);
/// One segment takes the place of each run, as near to it as can be; lines give a line. A contour with fewer
/// than two nodes left goes.
void remove_nodes(Contours& contours, const NodeSet& nodes);

void make_smooth(Contours& contours, const NodeSet& nodes);
/// Takes their handles away.
void make_corners(Contours& contours, const NodeSet& nodes);

/// Straight from each point to the next.
[[nodiscard]] Outline outline_through(std::span<const glm::dvec2> points, bool closed);

/// A regular polygon with a corner at the top and a radius of 1. A star has a further corner between each
/// two, at the radius `inner`.
[[nodiscard]] Outline polygon_outline(int sides, std::optional<double> inner);

}  // namespace scenery
