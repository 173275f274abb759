#pragma once

#include <memory>
#include <vector>

#include "renderer/plan/layer_view.h"
#include "renderer/scene/terrain_layer.h"
#include "renderer/terrain/page.h"

namespace scenery {

/// The part of the picture that one page fills.
struct TerrainPatch {
    PageId page;
    IntRect pixels;
    /// The pixel that texture coordinates are counted from. Unlike `pixels`, it is the same place in every
    /// crop of a view, so crops round alike.
    glm::ivec2 anchor{0};
    glm::dvec2 anchor_sample{0};  ///< Where its centre is, in samples from the terrain's corner.
};

/// What one view shows of one layer. It shares or copies all that it needs, so the scene may go.
struct TerrainDraw {
    std::vector<Rect> markers;  ///< Gaps left by broken files, in the viewport's world units.

    std::shared_ptr<TerrainSource> source;
    TerrainLighting lighting;
    Shade shade;  ///< With all of the layer's opacity.
    glm::dvec2 samples_per_pixel{1};
    std::vector<TerrainPatch> patches;  ///< From the middle of the picture outwards.
};

[[nodiscard]] TerrainDraw plan_layer(const TerrainLayer& layer, const LayerView& view);

}  // namespace scenery
