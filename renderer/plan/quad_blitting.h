#pragma once

#include <cstdint>

namespace scenery {

/// Which of a view's opaque upright quads in a style go through the `Blitter`.
enum class QuadBlitting : std::uint8_t {
    none,
    /// Each as one repeating quad. llvmpipe is quick where that lies within its texture, so the rounding
    /// depends on how the view cuts it. Only for a frame that will not be looked at for long.
    whole,
    split,  ///< See `RendererOptions::split_quads`.
};

}  // namespace scenery
