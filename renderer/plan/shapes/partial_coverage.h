#pragma once

#include <vector>

#include "renderer/plan/coverage.h"
#include "renderer/plan/edges.h"

namespace scenery {

/// What the edges in front have taken of each pixel that is not wholly covered. It gives each next edge the
/// opacity that, blended back to front, leaves it just its own share. So where two shapes abut, the back one
/// is solid, and nothing shows between them.
class PartialCoverage {
public:
    PartialCoverage(glm::ivec2 size, Coverage& whole) : grid_(blocks_of({{0, 0}, size}).max), whole_(whole) {}

    /// Whether any of `mask` would show at `block`.
    [[nodiscard]] bool shows(glm::ivec2 block, const MaskBlock& mask) const;
    /// Puts `mask` behind all so far, in a paint whose mean opacity is `solidity`. Returns whether any shows.
    bool add(glm::ivec2 block, const MaskBlock& mask, float solidity, BlockOpacities& opacities);

private:
    struct Pixel {
        float covered = 0;   ///< By what is opaque.
        float veiled = 0;    ///< Of the rest, by what is translucent.
        float absorbed = 0;  ///< The share of the pixel's colour that this gives.
        SampleSet covered_samples = 0;
        SampleSet veiled_samples = 0;

        [[nodiscard]] PixelPart open_part(PixelPart part) const;
        /// Returns the opacity for it.
        float add(PixelPart part, float solidity);
    };
    using Block = std::array<Pixel, block_pixels>;

    [[nodiscard]] std::size_t index_of(glm::ivec2 block) const {
        return static_cast<std::size_t>(block.y) * grid_.x + block.x;
    }
    [[nodiscard]] Block& state_of(glm::ivec2 block);

    glm::ivec2 grid_;
    Coverage& whole_;
    std::vector<std::uint32_t> numbers_;  ///< For each block, its place in `blocks_` counting from 1; or 0.
    std::vector<Block> blocks_;
};

}  // namespace scenery
