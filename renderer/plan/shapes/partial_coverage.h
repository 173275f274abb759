#pragma once

#include <array>

#include "renderer/base/arena.h"
#include "renderer/plan/block_grid.h"
#include "renderer/plan/coverage.h"
#include "renderer/plan/edges.h"

namespace scenery {

/// What the edges in front have taken of each pixel that is not wholly covered. It gives each next edge the
/// opacity that, blended back to front, leaves it just its own share. So where two shapes abut, the back one
/// is solid, and nothing shows between them.
class PartialCoverage {
public:
    PartialCoverage(glm::ivec2 size, Coverage& whole)
        : whole_(whole), blocks_(blocks_of({{0, 0}, size}).max) {}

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
    using Pixels = std::array<Pixel, block_pixels>;

    /// Most blocks meet one opaque edge, so they keep just its mask until a second one comes.
    struct Block {
        MaskBlock first;
        Pixels* pixels = nullptr;

        [[nodiscard]] Pixel at(int pixel) const;
    };

    /// Returns what `mask` is to be added to; or null if it is the block's first edge, and opaque.
    Pixels* note_edge(glm::ivec2 block, const MaskBlock& mask, float solidity);

    Coverage& whole_;
    BlockGrid<Block*> blocks_;
    Arena<Block> block_store_;
    Arena<Pixels> pixel_store_;
};

}  // namespace scenery
