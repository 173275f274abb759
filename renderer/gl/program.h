#pragma once

#include <string_view>

#include "renderer/gl/gl.h"

namespace scenery {

/// Of a file in shaders/.
[[nodiscard]] std::string_view shader_text(std::string_view file);

/// A linked pair of the GLSL files in shaders/. They have no `#version` line: that comes first, then
/// `defines`, then `fragment_library` for that stage, then `common.glsl`.
class Program {
public:
    /// Throws `Error` with the driver's log.
    Program(const Gl& gl, std::string_view vertex_file, std::string_view fragment_file,
            std::string_view defines = "", std::string_view fragment_library = "");
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const { gl_.UseProgram(name_); }
    [[nodiscard]] GLint uniform(const char* name) const { return gl_.GetUniformLocation(name_, name); }

private:
    const Gl& gl_;
    GLuint name_;
};

}  // namespace scenery
