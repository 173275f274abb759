#pragma once

#include <vector>

#include "renderer/plan/coverage.h"
#include "renderer/plan/sprites.h"
#include "renderer/scene/alpha_map.h"

namespace scenery {

/// Where a sprite is clear and where it is opaque, once filtered, for each block of pixels.
class Silhouette {
public:
    Silhouette(const PlacedSprite& sprite, const IntRect& region, const AlphaDistances& distances);

    /// Fills `boxes` with a few that do not overlap, and hold all of the sprite that is open in `pixels`. If
    /// it `hides`, covers the blocks where it is opaque, and returns whether there were any.
    bool trace(const IntRect& pixels, bool hides, Coverage& coverage, std::vector<IntRect>& boxes) const;

private:
    enum class Block : std::uint8_t { clear, mixed, opaque };

    [[nodiscard]] Block block_round(glm::dvec2 middle) const;

    // Places are in the image's pixels.
    const AlphaDistances& distances_;
    Transform to_image_;
    Rect centres_;  ///< Of the region's outermost pixels.
    Rect inner_;    ///< A block whose middle is here has no edge in it.
    Rect outer_;    ///< One whose middle is not here is beyond the edges.
    int sure_distance_;
};

}  // namespace scenery
