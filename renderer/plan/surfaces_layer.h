#pragma once

#include <span>
#include <vector>

#include "renderer/plan/layer_view.h"
#include "renderer/plan/quad_planner.h"
#include "renderer/scene/finishes.h"
#include "renderer/scene/surfaces_layer.h"

namespace scenery {

/// Adds a quad for each surface that shows, cut down to the bounds of what is not covered. Those that are in
/// view but covered go to `hidden`, if it is given.
void plan_layer(const SurfacesLayer& layer, std::span<const ImageFinish> finishes, const LayerView& view,
                QuadPlanner& planner, std::vector<SurfacesLayer::Slot>* hidden);

}  // namespace scenery
