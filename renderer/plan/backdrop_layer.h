#pragma once

#include "renderer/plan/layer_view.h"
#include "renderer/plan/quad_planner.h"
#include "renderer/scene/backdrop_layer.h"

namespace scenery {

/// Adds one quad, or none if the backdrop is out of view or covered. `scene_file` and `index` are for
/// messages.
void plan_layer(const BackdropLayer& layer, const LayerView& view, QuadPlanner& planner,
                const std::string& scene_file, std::size_t index);

}  // namespace scenery
