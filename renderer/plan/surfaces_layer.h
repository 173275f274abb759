#pragma once

#include <vector>

#include "renderer/plan/layer_view.h"
#include "renderer/plan/shapes/shape_planner.h"
#include "renderer/scene/document.h"

namespace scenery {

/// Adds what shows of each surface of the layer. Those
/// that are in view but covered go to `hidden`, if it is given.
void plan_items(const Document& document, LayerId layer, const LayerView& view, QuadPlanner& planner,
                ShapeTools& tools, std::vector<ItemId>* hidden);

}  // namespace scenery
