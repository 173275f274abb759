#pragma once

#include <memory>
#include <vector>

#include "renderer/plan/layer_view.h"
#include "renderer/scene/tilemap_layer.h"

namespace scenery {

struct TilePlan;

/// What one view shows of one layer. It shares or copies all that it needs, so the scene may go.
struct TilemapDraw {
    std::vector<Rect> markers;             ///< Gaps left by broken files, in the viewport's world units.
    std::shared_ptr<const TilePlan> plan;  ///< Null for a layer with no source.
    Rect window;                           ///< What shows of a world, in its pixels.
};

[[nodiscard]] TilemapDraw plan_layer(const TilemapLayer& layer, const LayerView& view);

[[nodiscard]] bool has_blends(const TilemapDraw& draw);
/// Whether all that it draws is of layers that the view splits by feet.
[[nodiscard]] bool has_only_strips(const TilemapDraw& draw);

}  // namespace scenery
