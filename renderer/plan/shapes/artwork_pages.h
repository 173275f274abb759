#pragma once

#include <map>
#include <span>
#include <utility>

#include "renderer/plan/materials.h"

namespace scenery {

/// The artwork under the blocks of a following trim, a square of the pattern at a time: so only the stretches
/// that are in view are painted, however long the trim is.
class ArtworkPages {
public:
    /// `to_aligned` takes the pattern's units to the blocks' aligned coordinates.
    ArtworkPages(std::span<const EdgeBlock> blocks, const Material& material, const Transform& to_aligned,
                 Materials& materials);

    /// What one of those blocks is filled like.
    [[nodiscard]] const Quad& quad_of(const EdgeBlock& block) const { return quads_.at(page_of(block)); }

private:
    using Page = std::pair<float, float>;

    [[nodiscard]] static Page page_of(const EdgeBlock& block);

    std::map<Page, Quad> quads_;
};

}  // namespace scenery
