#pragma once

#include <array>

#include "renderer/gl/gl.h"

namespace scenery {

/// Saves the host's GL state, sets a known one, and puts the host's back when it goes.
///
/// The known state: blending, depth, stencil, scissor, culling and the like off; the blend function set
/// for premultiplied alpha; all colour writes on; tightly packed pixels and no pixel buffers; texture unit 0
/// active and no samplers. The framebuffer bindings and the viewport are left as they are.
class StateGuard {
public:
    /// Only these texture units, and on them only GL_TEXTURE_2D and GL_TEXTURE_2D_ARRAY, are put back.
    static constexpr int texture_units = 4;

    explicit StateGuard(const Gl& gl);
    ~StateGuard();
    StateGuard(const StateGuard&) = delete;
    StateGuard& operator=(const StateGuard&) = delete;

private:
    struct Unit {
        GLint texture = 0;
        GLint texture_array = 0;
        GLint sampler = 0;
    };

    struct State {
        std::array<bool, 32> switches{};
        std::array<GLint, 12> pixel_store{};
        std::array<GLint, 3> buffers{};
        std::array<Unit, texture_units> units{};
        GLint active_texture = GL_TEXTURE0;
        GLint program = 0;
        GLint vertex_array = 0;
        GLint renderbuffer = 0;
        GLint draw_framebuffer = 0;
        GLint read_framebuffer = 0;
        std::array<GLint, 4> viewport{};
        std::array<GLint, 4> scissor{};
        std::array<GLint, 4> blend_function{GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
        std::array<GLint, 2> blend_equation{GL_FUNC_ADD, GL_FUNC_ADD};
        std::array<GLint, 2> polygon_mode{GL_FILL, GL_FILL};
        std::array<GLboolean, 4> color_mask{GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE};
        std::array<GLfloat, 4> clear_color{};
        std::array<GLdouble, 2> depth_range{0, 1};
        GLdouble clear_depth = 1;
        GLint depth_function = GL_LESS;
        GLboolean depth_mask = GL_TRUE;
    };

    [[nodiscard]] State read() const;
    void write(const State& state) const;

    const Gl& gl_;
    State saved_;
};

}  // namespace scenery
