#include "host_state.h"

#include <glad/gl.h>

#include <stdexcept>

namespace {

constexpr int units = 6;

std::vector<double> values_of(GLenum name) {
    std::vector<double> values(4);
    glGetDoublev(name, values.data());
    return values;
}

GLuint generated(void (*generate)(GLsizei, GLuint*)) {
    GLuint name = 0;
    generate(1, &name);
    return name;
}

}  // namespace

HostState::HostState() {
    for (const GLenum name : {GL_ACTIVE_TEXTURE,
                              GL_ARRAY_BUFFER_BINDING,
                              GL_BLEND,
                              GL_BLEND_DST_ALPHA,
                              GL_BLEND_DST_RGB,
                              GL_BLEND_EQUATION_ALPHA,
                              GL_BLEND_EQUATION_RGB,
                              GL_BLEND_SRC_ALPHA,
                              GL_BLEND_SRC_RGB,
                              GL_COLOR_CLEAR_VALUE,
                              GL_COLOR_WRITEMASK,
                              GL_CULL_FACE,
                              GL_CURRENT_PROGRAM,
                              GL_DEPTH_CLEAR_VALUE,
                              GL_DEPTH_FUNC,
                              GL_DEPTH_RANGE,
                              GL_DEPTH_TEST,
                              GL_DEPTH_WRITEMASK,
                              GL_DITHER,
                              GL_DRAW_FRAMEBUFFER_BINDING,
                              GL_ELEMENT_ARRAY_BUFFER_BINDING,
                              GL_MULTISAMPLE,
                              GL_PACK_ALIGNMENT,
                              GL_PACK_ROW_LENGTH,
                              GL_PACK_SKIP_ROWS,
                              GL_PIXEL_PACK_BUFFER_BINDING,
                              GL_PIXEL_UNPACK_BUFFER_BINDING,
                              GL_POLYGON_MODE,
                              GL_PRIMITIVE_RESTART,
                              GL_READ_FRAMEBUFFER_BINDING,
                              GL_RENDERBUFFER_BINDING,
                              GL_SCISSOR_BOX,
                              GL_SCISSOR_TEST,
                              GL_STENCIL_TEST,
                              GL_UNPACK_ALIGNMENT,
                              GL_UNPACK_ROW_LENGTH,
                              GL_UNPACK_SKIP_PIXELS,
                              GL_VERTEX_ARRAY_BINDING,
                              GL_VIEWPORT}) {
        values_[std::to_string(name)] = values_of(name);
    }
    const auto active = static_cast<GLenum>(values_of(GL_ACTIVE_TEXTURE)[0]);
    for (int unit = 0; unit < units; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        for (const GLenum name : {GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_2D_ARRAY, GL_SAMPLER_BINDING}) {
            values_[std::to_string(name) + " of unit " + std::to_string(unit)] = values_of(name);
        }
    }
    glActiveTexture(active);
}

void HostState::require_unchanged() const {
    if (glGetError() != GL_NO_ERROR) throw std::runtime_error("a GL error is pending");
    const HostState now;
    for (const auto& [name, values] : values_) {
        if (now.values_.at(name) != values) throw std::runtime_error("GL state " + name + " has changed");
    }
}

void set_awkward_state() {
    for (int unit = 0; unit < units; ++unit) {
        const GLuint sampler = generated(glGenSamplers);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
        glSamplerParameterf(sampler, GL_TEXTURE_MIN_LOD, 5);
        glBindSampler(unit, sampler);
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, generated(glGenTextures));
    }
    glBindVertexArray(generated(glGenVertexArrays));
    for (const GLenum target :
         {GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER}) {
        glBindBuffer(target, generated(glGenBuffers));
    }
    for (const GLenum name : {GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_UNPACK_ALIGNMENT,
                              GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS}) {
        glPixelStorei(name, 8);
    }
    for (const GLenum name :
         {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_PRIMITIVE_RESTART, GL_SCISSOR_TEST, GL_STENCIL_TEST})
        glEnable(name);
    glBlendFunc(GL_ZERO, GL_DST_COLOR);
    glBlendEquation(GL_FUNC_REVERSE_SUBTRACT);
    glCullFace(GL_FRONT_AND_BACK);
    glDepthFunc(GL_NEVER);
    glDepthMask(GL_FALSE);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glScissor(1, 2, 3, 4);
    glViewport(5, 6, 7, 8);
}

std::string read_rgb(int width, int height) {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glPixelStorei(GL_PACK_SKIP_ROWS, 0);
    const std::size_t row_bytes = std::size_t{3} * width;
    std::string pixels(row_bytes * height, '\0');
    for (int y = 0; y < height; ++y)
        glReadPixels(0, height - 1 - y, width, 1, GL_RGB, GL_UNSIGNED_BYTE, &pixels[row_bytes * y]);
    return pixels;
}
