#pragma once

#include <limits>
#include <span>
#include <vector>

#include "renderer/plan/edges.h"
#include "renderer/plan/shapes/spine.h"
#include "renderer/scene/finishes.h"

namespace scenery {

/// How a pattern lies along a band. Lengths are in the surface's own units.
struct RibbonPattern {
    glm::dvec2 period{1};
    /// In one period along the band. A pattern of several can meet itself after any whole number of them.
    int cells = 1;
    bool repeats_across = true;
    double density = 1;  ///< Aligned coordinates to a unit.

    /// The factor by which it is hurried, so that it meets itself after a `lap`.
    [[nodiscard]] double pace_for(double lap) const;
};

/// By how much a finish's period is enlarged along and across a trim that it follows.
[[nodiscard]] glm::dvec2 following_scale(const Finish& finish, double width, double pattern_scale);

/// Lays a pattern along a spine, a block of pixels at a time.
class Ribbon {
public:
    /// For the blocks that hold `pixels`, of a band that is `width` wide.
    Ribbon(std::span<const SpineSegment> spine, double width, const RibbonPattern& pattern,
           const Transform& to_pixels, const IntRect& pixels);

    /// Appends what draws `edge`, front to back: itself with its place in the pattern, or several that share
    /// its pixels at a mitre or where the pattern meets itself. `solidity` is the paint's mean opacity.
    void lay(const EdgeBlock& edge, float solidity, std::vector<EdgeBlock>& pieces) const;

private:
    /// Of a corner of the blocks.
    struct Nearest {
        float remoteness = std::numeric_limits<float>::infinity();
        std::uint32_t segment = UINT32_MAX;
    };

    /// `reach` is in pixels.
    void offer(std::uint32_t segment, const Transform& to_pixels, double reach);
    /// About where the pattern lies at `point`.
    [[nodiscard]] bool agree(const SpineSegment& a, const SpineSegment& b, glm::dvec2 point) const;
    void add_piece(EdgeBlock edge, const SpineSegment& segment, float solidity,
                   std::vector<EdgeBlock>& pieces) const;

    std::span<const SpineSegment> spine_;
    RibbonPattern pattern_;
    Transform from_pixels_;
    double pixel_;  ///< In units.
    /// Of the pattern from one pixel to the next. Near the centre of a bend it changes too fast to be shown.
    double most_step_;
    IntRect corners_;
    std::vector<Nearest> nearest_;
};

}  // namespace scenery
