#pragma once

#include <scenery/types.h>

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "renderer/plan/shapes/mask.h"
#include "renderer/plan/sprites.h"

namespace scenery {

/// Row by row, in 255ths.
using BlockOpacities = std::array<std::uint8_t, block_pixels>;

/// A block of pixels at the edge of a shape, each with its own opacity. What opaque scenery in front hides is
/// clear, so it may be drawn after that scenery.
struct EdgeBlock {
    glm::vec2 corner{0};  ///< The top left one, in the picture.
    Color color;          ///< Premultiplied. Multiplies the fill.
    BlockOpacities opacities{};
    /// The fill's aligned coordinates at `corner`. See `OrientedBox`.
    glm::vec2 aligned{0};
    glm::vec2 x_normal{1, 0};
    glm::vec2 y_normal{0, 1};
    std::uint32_t sprite = PlacedSprite::none;  ///< As a quad's.
};

/// Blocks that one draw call can take.
struct EdgeRun {
    std::uint32_t fill = 0;
    std::uint32_t level = 0;  ///< Where two overlap, the one of the higher level is behind.
    std::vector<EdgeBlock> blocks;
};

/// The edges of scenery that nothing translucent comes between.
struct EdgeDraw {
    std::vector<EdgeRun> runs;  ///< Back to front, as are the blocks of each.
    /// The planner does not know the last pixels of a turned quad with hard edges, so those are not clear.
    bool is_behind_hard_edges = false;
};

}  // namespace scenery
