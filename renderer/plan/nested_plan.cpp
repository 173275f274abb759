#include "renderer/plan/nested_plan.h"

#include <utility>

namespace scenery {

NestedPlan::NestedPlan(View how, const Viewport& viewport, bool smooth, QuadPlanner& outer,
                       const ShapeTools& outer_tools)
    : view(std::move(how)),
      planner(viewport.size, outer.triangles_left()),
      tools(smooth, outer_tools.meshes, viewport.size, planner),
      layer{view, viewport, 1, planner.coverage()},
      outer_(outer) {
    tools.trusts_silhouettes = outer_tools.trusts_silhouettes;
    tools.live_side = outer_tools.live_side;
    tools.picturing = outer_tools.picturing;
}

std::shared_ptr<DrawList> NestedPlan::take() {
    outer_.charge(outer_.triangles_left() - planner.triangles_left());
    auto list = std::make_shared<DrawList>(DrawList{.size = layer.viewport.size, .clear = Color{0, 0, 0, 0}});
    list->layers = planner.take_layers();
    list->quads = planner.take_quads();
    return list;
}

}  // namespace scenery
