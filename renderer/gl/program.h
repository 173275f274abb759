#pragma once

#include <map>
#include <string>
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
    /// The driver is asked only once for each name.
    [[nodiscard]] GLint uniform(std::string_view name) const;

private:
    const Gl& gl_;
    GLuint name_;
    mutable std::map<std::string, GLint, std::less<>> uniforms_;
};

}  // namespace scenery
