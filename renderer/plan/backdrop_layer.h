#pragma once

#include "renderer/plan/layer_view.h"
#include "renderer/plan/quad_planner.h"
#include "renderer/scene/backdrop_layer.h"

namespace scenery {

/// Adds one quad, or none if the backdrop is out of view or covered. If it `saves_pixels`, the quad is in
/// pieces that leave out what is clear or hidden. `scene_file` and `index` are for messages.
void plan_layer(const BackdropLayer& layer, const LayerView& view, QuadPlanner& planner, bool saves_pixels,
                const std::string& scene_file, std::size_t index);

/// All that a backdrop that can be drawn may draw on.
[[nodiscard]] IntRect pixels_reached(const BackdropLayer& layer, const View& view, const Viewport& viewport);

}  // namespace scenery
