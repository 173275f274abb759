#pragma once

#include <cstdint>

namespace scenery {

/// Whether a framebuffer of llvmpipe's has a depth buffer. That of any other driver always has.
enum class DrawingAim : std::uint8_t {
    few_calls,  ///< It has, so the counters are those of a GPU.
    speed,      ///< It has none, with which llvmpipe is up to four times as fast.
};

}  // namespace scenery
