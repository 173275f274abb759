#pragma once

#include <vector>

#include "renderer/plan/layer_view.h"
#include "renderer/plan/quad_planner.h"
#include "renderer/scene/document.h"

namespace scenery {

/// Adds a quad for each surface of the layer that shows, cut down to the bounds of what is not covered. Those
/// that are in view but covered go to `hidden`, if it is given.
void plan_items(const Document& document, LayerId layer, const LayerView& view, QuadPlanner& planner,
                std::vector<ItemId>* hidden);

}  // namespace scenery
