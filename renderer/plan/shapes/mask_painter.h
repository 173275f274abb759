#pragma once

#include "renderer/plan/quad_planner.h"
#include "renderer/plan/shapes/partial_coverage.h"
#include "renderer/plan/shapes/ribbon.h"

namespace scenery {

/// A fill, as it lies on the picture.
struct Paint {
    Quad quad;                         ///< Its fill, colour and opacity.
    float solidity = 1;                ///< Its mean opacity.
    Transform to_aligned;              ///< From pixels. See `OrientedBox`.
    std::optional<glm::dvec2> period;  ///< In aligned coordinates, of a pattern.
    bool repeats = true;               ///< Otherwise the pattern is one period.
};

/// Puts masks behind what a planner has so far: quads for their insides, and blocks for their edges.
class MaskPainter {
public:
    MaskPainter(glm::ivec2 size, QuadPlanner& planner)
        : picture_{{0, 0}, size}, planner_(planner), partial_(size, planner.coverage()) {}

    [[nodiscard]] bool shows(const Mask& mask) const;

    void paint(const Mask& mask, const Paint& paint);
    /// An upright rectangle: one quad for the pixels that it fills, and its `rim`.
    void paint_upright(const IntRect& inside, const Mask& rim, const Paint& paint);
    /// An opaque rectangle at any angle: one quad and its rim. `box` is it in the paint's aligned
    /// coordinates.
    void paint_turned(const Rect& box, const IntRect& pixels, const Mask& mask, const Paint& paint);
    /// The ribbon says where the pattern lies. Returns the blocks, front to back, for the caller to add.
    [[nodiscard]] std::vector<EdgeBlock> lay_following(const Mask& mask, const Paint& paint,
                                                       const Ribbon& ribbon);

private:
    /// Calls `take(block, edge)` for each block of `run` that shows.
    template <typename Take>
    void for_each_edge(const MaskRun& run, const MaskBlock& mask, const Paint& paint, const Take& take);
    void paint_edge(const MaskRun& run, const MaskBlock& mask, const Paint& paint);
    void paint_edges(const Mask& mask, const Paint& paint);
    void paint_boxes(std::span<const IntRect> boxes, const Paint& paint);

    IntRect picture_;
    QuadPlanner& planner_;
    PartialCoverage partial_;
};

}  // namespace scenery
