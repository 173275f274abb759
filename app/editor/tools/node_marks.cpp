#include "app/editor/tools/node_marks.h"

namespace scenery {

void draw_node(Overlay& overlay, const OwnFrame& frame, const PathNode& node, bool picked, double ui_scale) {
    overlay.add_mark(picked ? Ink::picked_node : Ink::handle, frame.viewport, frame.to_pixel(node.point),
                     (picked ? 4 : 3.5) * ui_scale, is_smooth(node) ? Mark::disc : Mark::square);
}

void draw_node_handle(Overlay& overlay, const OwnFrame& frame, const PathNode& node, NodeSide side,
                      double ui_scale) {
    if (node.*side == node.point) return;
    overlay.add_outline(Ink::path, frame.viewport, frame.to_layer,
                        outline_through(std::array{node.point, node.*side}, false));
    overlay.add_mark(Ink::handle, frame.viewport, frame.to_pixel(node.*side), 3 * ui_scale, Mark::diamond);
}

void draw_target(Overlay& overlay, const OwnFrame& frame, glm::dvec2 own, double ui_scale) {
    overlay.add_mark(Ink::selection, frame.viewport, frame.to_pixel(own), node_reach * ui_scale, Mark::disc);
}

}  // namespace scenery
