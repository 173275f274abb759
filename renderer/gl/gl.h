#pragma once

#include <glad/gl.h>
#include <scenery/renderer.h>

#include <string>

namespace scenery {

/// The GL functions of one context, private to the library.
struct Gl : GladGLContext {
    /// Mesa's software driver, where each pixel costs, and which has a quick way with plain rectangles: see
    /// `Blitter`.
    bool is_llvmpipe = false;
    int max_texture_size = 0;
    mutable std::uint64_t live_objects = 0;  ///< Kept by their owners, since no sanitizer sees a leaked one.
    mutable std::uint64_t deleted_objects = 0;
    /// Inside a `StateGuard`, the one that is bound. A threaded driver would stall if it were asked.
    mutable GLuint draw_framebuffer = 0;

    void draw_into(GLuint framebuffer) const {
        BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        draw_framebuffer = framebuffer;
    }
};

/// Throws `Error` unless a context of OpenGL 3.3 or later is current.
[[nodiscard]] Gl load_gl(GlLoader loader);

/// The driver's name for itself.
[[nodiscard]] std::string device_name(const Gl& gl);

[[nodiscard]] GLint get_integer(const Gl& gl, GLenum name);

/// Throws `Error` about `job` if GL has an error pending, such as GL_OUT_OF_MEMORY, and clears it.
void throw_on_gl_error(const Gl& gl, const char* job);

/// Forgets pending errors, so that a host's are not taken for ours.
void clear_gl_errors(const Gl& gl);

}  // namespace scenery
