#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "renderer/geometry/rect.h"
#include "renderer/gl/gl.h"

namespace scenery {

struct DrawCounts {
    std::uint64_t quads = 0;
    std::uint64_t draw_calls = 0;
    std::uint64_t edge_blocks = 0;
    std::uint64_t tile_draw_calls = 0;
    std::vector<std::uint64_t> tile_draw_calls_by_atlas;

    DrawCounts& operator+=(const DrawCounts& other) {
        quads += other.quads;
        draw_calls += other.draw_calls;
        edge_blocks += other.edge_blocks;
        tile_draw_calls += other.tile_draw_calls;
        const std::vector<std::uint64_t>& more = other.tile_draw_calls_by_atlas;
        tile_draw_calls_by_atlas.resize(std::max(tile_draw_calls_by_atlas.size(), more.size()));
        for (std::size_t atlas = 0; atlas < more.size(); ++atlas)
            tile_draw_calls_by_atlas[atlas] += more[atlas];
        return *this;
    }
};

/// Where a layer is drawn. The framebuffer and viewport are set; blending is on, for premultiplied alpha; the
/// depth test is as it should be and depth writes are off. A drawer may switch blending off for what is
/// opaque, and bind what it likes within `StateGuard`'s bounds, but leaves no sampler bound.
struct DrawTarget {
    glm::ivec2 size{0};
    glm::ivec2 origin{0};  ///< The viewport's bottom left corner, in gl_FragCoord's terms.
    float depth = 0;       ///< For gl_Position.z.
    DrawCounts& counts;
    IntRect window{{0, 0}, size};  ///< The only pixels that may change, from the top left.
    bool is_opaque = false;        ///< Every pixel of it is known to be.

    /// Sets the viewport, and the scissor if the `window` needs one.
    void enter(const Gl& gl) const {
        gl.Viewport(origin.x, origin.y, size.x, size.y);
        gl.Scissor(origin.x + window.min.x, origin.y + size.y - window.max.y, window.size().x,
                   window.size().y);
        (window.size() == size ? gl.Disable : gl.Enable)(GL_SCISSOR_TEST);
    }
};

}  // namespace scenery
