#pragma once

#include <memory>

#include "renderer/plan/draw_list.h"
#include "renderer/plan/shapes/shape_planner.h"

namespace scenery {

/// A picture within a picture: what is planned here is drawn by itself, on nothing, and then used as a fill.
class NestedPlan {
public:
    /// `how` says how it is drawn, and `viewport` what of. It shares the meshes and the triangle limit of the
    /// `outer` picture.
    NestedPlan(View how, const Viewport& viewport, bool smooth, QuadPlanner& outer,
               const ShapeTools& outer_tools);
    NestedPlan(const NestedPlan&) = delete;
    NestedPlan& operator=(const NestedPlan&) = delete;

    /// Ends its work, though its coverage can still be read.
    [[nodiscard]] std::shared_ptr<DrawList> take();

    View view;
    QuadPlanner planner;
    ShapeTools tools;
    LayerView layer;

private:
    QuadPlanner& outer_;
};

}  // namespace scenery
