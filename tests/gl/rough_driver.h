#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

#include "renderer/gl/gl.h"

namespace scenery {

/// Makes the real driver as inexact as a GPU may be, by editing the shaders on their way to it. Corners are
/// rounded to 1/16 of a pixel, samples stray by 1/256 of a texel, and untextured quads come a step of depth
/// nearer.
class RoughDriver {
public:
    /// There is one at a time. `name` is what it calls itself.
    [[nodiscard]] static GlLoader over(GlLoader real, const char* name) {
        real_loader = real;
        own_name = name;
        return [](const char* function) {
            if (std::string_view(function) == "glGetString") return reinterpret_cast<GlFunction>(get_string);
            if (std::string_view(function) == "glShaderSource")
                return reinterpret_cast<GlFunction>(set_source);
            return real_loader(function);
        };
    }

private:
    static const GLubyte* GLAD_API_PTR get_string(GLenum what) {
        if (what == GL_RENDERER) return reinterpret_cast<const GLubyte*>(own_name);
        return reinterpret_cast<PFNGLGETSTRINGPROC>(real_loader("glGetString"))(what);
    }

    static void GLAD_API_PTR set_source(GLuint shader, GLsizei /*count*/, const GLchar* const* texts,
                                        const GLint* /*lengths*/) {
        const std::string source = roughened(texts[0]);
        const char* const text = source.c_str();
        reinterpret_cast<PFNGLSHADERSOURCEPROC>(real_loader("glShaderSource"))(shader, 1, &text, nullptr);
    }

    static std::string roughened(std::string source) {
        const auto has = [&](std::string_view text) { return source.find(text) != std::string::npos; };
        const std::size_t after_version = source.find('\n') + 1;
        if (!has("gl_Position")) {
            return source.insert(after_version,
                                 "#define stray(s, uv) ((uv) - 1.0 / vec2(256 * textureSize(s, 0)))\n"
                                 "#define texture(s, uv) texture(s, stray(s, uv))\n"
                                 "#define textureLod(s, uv, level) textureLod(s, stray(s, uv), level)\n");
        }
        const char* size = has("vec2 target_size") ? "target_size"
                           : has("vec3 target")    ? "target.xy"
                                                   : nullptr;
        if (!size) return source;
        return source.insert(after_version, "#define main exact_main\n") + fmt::format(R"(
            #undef main
            void main() {{
                exact_main();
                gl_Position.xy = round(gl_Position.xy * {0} * 8.0) / ({0} * 8.0);
                #ifndef TEXTURED
                gl_Position.z -= exp2(-22.0);
                #endif
            }})",
                                                                                       size);
    }

    static inline GlLoader real_loader = nullptr;
    static inline const char* own_name = nullptr;
};

}  // namespace scenery
