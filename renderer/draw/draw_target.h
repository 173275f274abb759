#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

namespace scenery {

struct DrawCounts {
    std::uint64_t quads = 0;
    std::uint64_t draw_calls = 0;
    std::uint64_t edge_blocks = 0;
};

/// Where a layer is drawn. The framebuffer and viewport are set; blending is on, for premultiplied alpha; the
/// depth test is as it should be and depth writes are off. A drawer may switch blending off for what is
/// opaque, and bind what it likes within `StateGuard`'s bounds, but leaves no sampler bound.
struct DrawTarget {
    glm::ivec2 size{0};
    glm::ivec2 origin{0};  ///< The viewport's bottom left corner, in gl_FragCoord's terms.
    float depth = 0;       ///< For gl_Position.z.
    DrawCounts& counts;
};

}  // namespace scenery
