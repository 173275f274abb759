#pragma once

#include <functional>

#include "renderer/plan/nested_plan.h"

namespace scenery {

/// How a group's items, or all that blends as one, are put on the picture once they are drawn together.
struct GroupPicture {
    Rect bounds;                      ///< Of what shows of them, in the group's own frame.
    Transform frame;                  ///< From that to the layer's.
    const GroupItem* clip = nullptr;  ///< Set if its clip cuts them.
    double opacity = 1;
    Blend blend = Blend::normal;  ///< Any other takes no `clip`.
};

/// Calls `plan_items` if any of it is open, and adds what that has planned as one picture.
void plan_as_picture(const GroupPicture& group, const LayerView& view, QuadPlanner& planner,
                     ShapeTools& tools, const std::function<void(NestedPlan&)>& plan_items);

}  // namespace scenery
