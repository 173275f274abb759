#pragma once

#include <array>
#include <optional>

#include "renderer/gl/gl.h"

namespace scenery {

/// Saves the host's GL state, sets a known one, and puts the host's back when it goes. A threaded driver
/// stalls to answer its queries, so they come all at once, and a public call has only one guard.
///
/// The known state: blending, depth, stencil, scissor, culling and the like off; the blend function set
/// for premultiplied alpha; all colour writes on; tightly packed pixels and no pixel buffers; texture unit 0
/// active and no samplers; GL's usual clip space. The framebuffer bindings are left as they are.
class StateGuard {
public:
    /// Only these texture units, and on them only GL_TEXTURE_2D, are put back.
    static constexpr int texture_units = 2;

    enum class Restores : bool {
        all,
        framebuffers,  ///< The rest is never read, and is left in the known state.
    };

    StateGuard(const Gl& gl, Restores restores);
    ~StateGuard();
    StateGuard(const StateGuard&) = delete;
    StateGuard& operator=(const StateGuard&) = delete;

private:
    struct Unit {
        GLint texture = 0;
        GLint sampler = 0;
    };

    struct State {
        std::array<bool, 32> switches{};
        std::array<GLint, 10> pixel_store{1, 1};
        std::array<GLint, 3> buffers{};
        std::array<Unit, texture_units> units{};
        GLint active_texture = GL_TEXTURE0;
        GLint program = 0;
        GLint vertex_array = 0;
        GLint renderbuffer = 0;
        std::array<GLint, 4> scissor{};
        std::array<GLint, 2> clip_control{GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE};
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

    void save();
    void write(const State& state) const;

    const Gl& gl_;
    GLint draw_framebuffer_;
    GLint read_framebuffer_;
    std::uint64_t deleted_before_;
    State saved_;
    std::optional<std::array<GLint, 4>> viewport_;
    bool is_program_deleted_ = false;  ///< The host's, which then lives only while it is in use.
};

/// Inside a `StateGuard`: sets what drawing changes back to the known state, now and when it goes. It asks
/// nothing of the driver, and leaves the framebuffer bindings and the viewport alone.
class DrawingScope {
public:
    explicit DrawingScope(const Gl& gl) : gl_(gl) { reset(); }
    ~DrawingScope() { reset(); }
    DrawingScope(const DrawingScope&) = delete;
    DrawingScope& operator=(const DrawingScope&) = delete;

private:
    void reset() const;

    const Gl& gl_;
};

}  // namespace scenery
