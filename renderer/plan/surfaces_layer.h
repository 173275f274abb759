#pragma once

#include <vector>

#include "renderer/plan/layer_view.h"
#include "renderer/plan/shapes/shape_planner.h"
#include "renderer/scene/document.h"

namespace scenery {

/// Adds what shows of each surface of the layer. Those
/// that are in view but covered go to `hidden`, if it is given.
void plan_items(const Document& document, LayerId layer, const LayerView& view, QuadPlanner& planner,
                ShapeTools& tools, std::vector<ItemId>* hidden, Cast cast);

/// Copies of a prefab, a period apart.
struct Repeats {
    Transform frame;  ///< From the prefab's to the layer's.
    glm::dvec2 period{1};
    Rect window;  ///< In the prefab's frame. Only what overlaps it is added.
};

/// Each item lies over all copies of those behind it, so that every period comes out the same.
void plan_repeats(const Document& document, const Parts& parts, const Repeats& repeats, const LayerView& view,
                  QuadPlanner& planner, ShapeTools& tools);

}  // namespace scenery
