#include "renderer/gl/gl.h"

#include <fmt/core.h>

namespace scenery {

Gl load_gl(GlLoader loader) {
    Gl gl{};
    const int version = gladLoadGLContext(&gl, loader);
    if (version == 0) throw Error("", "", "no OpenGL context is current");
    if (gl.VERSION_3_3 == 0) {
        throw Error("", "",
                    fmt::format("Scenery needs OpenGL 3.3, and the driver offers only {}.{}",
                                GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version)));
    }
    gl.is_llvmpipe = device_name(gl).starts_with("llvmpipe");
    gl.max_texture_size = get_integer(gl, GL_MAX_TEXTURE_SIZE);
    return gl;
}

std::string device_name(const Gl& gl) {
    const auto* name = reinterpret_cast<const char*>(gl.GetString(GL_RENDERER));
    return name ? name : "";
}

GLint get_integer(const Gl& gl, GLenum name) {
    GLint value = 0;
    gl.GetIntegerv(name, &value);
    return value;
}

void throw_on_gl_error(const Gl& gl, const char* job) {
    const GLenum error = gl.GetError();
    if (error == GL_NO_ERROR) return;
    clear_gl_errors(gl);
    const std::string cause = error == GL_OUT_OF_MEMORY ? "the graphics driver is out of memory"
                                                        : fmt::format("OpenGL error {:#06x}", error);
    throw Error("", "", fmt::format("cannot {}: {}", job, cause));
}

void clear_gl_errors(const Gl& gl) {
    // Bounded, because a lost context may report errors for ever.
    for (int flags = 0; flags < 8; ++flags) {
        if (gl.GetError() == GL_NO_ERROR) return;
    }
}

}  // namespace scenery
