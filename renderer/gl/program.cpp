#include "renderer/gl/program.h"

#include <fmt/core.h>

#include <array>

namespace scenery {

std::string_view shader_text(std::string_view file) {
    static const std::map<std::string_view, std::string_view> files{
#include <shader_table.inc>
    };
    return files.at(file);
}

namespace {

/// Returns the compiler's log.
std::string attach_shader(const Gl& gl, GLuint program, GLenum stage, std::string_view file,
                          std::string_view preamble) {
    const std::string source = fmt::format("#version 330 core\n{}\n{}\n#line 1\n{}", preamble,
                                           shader_text("common.glsl"), shader_text(file));
    const char* const text = source.c_str();
    const GLuint shader = gl.CreateShader(stage);
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    std::array<char, 1024> log{};
    gl.GetShaderInfoLog(shader, log.size(), nullptr, log.data());
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader);
    return log.data();
}

}  // namespace

Program::Program(const Gl& gl, std::string_view vertex_file, std::string_view fragment_file,
                 std::string_view defines, std::string_view fragment_library)
    : gl_(gl), name_(gl.CreateProgram()) {
    std::string log = attach_shader(gl, name_, GL_VERTEX_SHADER, vertex_file, defines);
    log += attach_shader(gl, name_, GL_FRAGMENT_SHADER, fragment_file,
                         std::string(defines).append(fragment_library));
    gl.LinkProgram(name_);
    GLint linked = GL_FALSE;
    gl.GetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) {
        ++gl.live_objects;
        return;
    }

    std::array<char, 1024> link_log{};
    gl.GetProgramInfoLog(name_, link_log.size(), nullptr, link_log.data());
    gl.DeleteProgram(name_);
    throw Error("", "",
                fmt::format("the graphics driver rejects {} and {}: {}{}", vertex_file, fragment_file, log,
                            link_log.data()));
}

GLint Program::uniform(std::string_view name) const {
    if (const auto known = uniforms_.find(name); known != uniforms_.end()) return known->second;
    const std::string key(name);
    return uniforms_[key] = gl_.GetUniformLocation(name_, key.c_str());
}

Program::~Program() {
    gl_.DeleteProgram(name_);
    --gl_.live_objects;
}

}  // namespace scenery
