#include "renderer/draw/blits/blitter.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace scenery {

glm::ivec2 size_for_blits(const Gl& gl, glm::ivec2 size) {
    return {size.x + (gl.is_llvmpipe ? blit_margin : 0), size.y};
}

Texture make_texture_for_blits(const Gl& gl, glm::ivec2 size) {
    return make_blank_texture(gl, size_for_blits(gl, size), TexelOrder::for_blits);
}

bool is_quick_to_blit_into(const Gl& gl) {
    if (!gl.is_llvmpipe || get_integer(gl, GL_SAMPLE_BUFFERS) != 0) return false;
    const GLuint framebuffer = gl.draw_framebuffer;
    const auto has = [&](GLenum of_window, GLenum of_object) {
        GLint type = GL_NONE;
        gl.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, framebuffer == 0 ? of_window : of_object,
                                               GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
        return type != GL_NONE;
    };
    if (has(GL_DEPTH, GL_DEPTH_ATTACHMENT) || has(GL_STENCIL, GL_STENCIL_ATTACHMENT)) return false;
    // A window is BGRA or BGRX, and no query tells the second from RGBA.
    if (framebuffer == 0) return true;
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    return get_integer(gl, GL_READ_BUFFER) != GL_NONE &&
           get_integer(gl, GL_IMPLEMENTATION_COLOR_READ_FORMAT) == GL_BGRA;
}

Blitter::Pass::Pass(Blitter& blitter) : blitter_(blitter) {
    if (blitter_.passes_++ == 0 && blitter_.gl_.is_llvmpipe) blitter_.gl_.Flush();
}

Blitter::Pass::~Pass() {
    if (--blitter_.passes_ == 0 && blitter_.gl_.is_llvmpipe) blitter_.gl_.Flush();
}

void Blitter::warm_up() {
    constexpr glm::ivec2 size{24, 12};
    const Texture texture = make_blank_texture(gl_, size, TexelOrder::for_blits);
    DrawCounts counts;
    gl_.Scissor(0, 0, 0, 0);
    gl_.Enable(GL_SCISSOR_TEST);
    const auto draw_nothing = [&](Filter filter, bool repeats, bool blends, float tint) {
        (blends ? gl_.Enable : gl_.Disable)(GL_BLEND);
        add({{0, 0}, size}, {});
        draw({texture.name(), size, filter, false, repeats}, {size, {0, 0}, 0, counts}, glm::vec4(tint));
    };
    for (const bool blends : {false, true}) {
        draw_nothing(Filter::nearest, false, blends, 1);
        draw_nothing(Filter::linear, false, blends, 1);
        draw_nothing(Filter::linear, true, blends, blends ? 0.5F : 1);
    }
}

void Blitter::draw(const Source& source, const DrawTarget& target, glm::vec4 tint) {
    if (!stream_) {
        stream_.emplace(QuadStream<glm::vec4>{{gl_, sizeof(glm::vec4), {{4, GL_FLOAT, 0}}}});
        sampler_ = Sampler(gl_);
    }
    // The linear rasteriser cuts weights and tints to 8 bits, where others round them.
    const double bias = gl_.is_llvmpipe && source.filter == Filter::linear ? 1.0 / 512 : 0;
    for (const auto& [pixels, texels] : std::exchange(rectangles_, {})) {
        const IntRect shown = pixels.clipped(target.window);
        if (shown.empty()) continue;
        for (const glm::dvec2 corner : shown.corners()) {
            glm::dvec2 texel = texels(corner);
            if (source.is_upside_down) texel.y = source.size.y - texel.y;
            stream_->corners.emplace_back(corner, (texel + bias) / glm::dvec2(source.size));
        }
    }
    if (stream_->corners.empty()) return;

    const bool is_tinted = tint != glm::vec4(1);
    std::optional<Program>& program = programs_[is_tinted ? 1 : 0];
    if (!program) program.emplace(gl_, "blit.vert", "blit.frag", is_tinted ? "#define TINTED" : "");
    program->use();
    gl_.Uniform3f(program->uniform("target"), static_cast<float>(target.size.x),
                  static_cast<float>(target.size.y), target.depth);
    if (gl_.is_llvmpipe) tint = (glm::round(tint * 255.0F) + 0.01F) / 255.01F;
    gl_.Uniform4fv(program->uniform("tint"), 1, &tint.x);
    for (const GLenum name : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl_.SamplerParameteri(sampler_.name(), name,
                              source.filter == Filter::linear ? GL_LINEAR : GL_NEAREST);
    for (const GLenum name : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl_.SamplerParameteri(sampler_.name(), name, source.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    gl_.BindSampler(0, sampler_.name());
    gl_.BindTexture(GL_TEXTURE_2D, source.texture);
    // llvmpipe cuts a longer call where it likes, and then sees no rectangle in a pair of triangles.
    constexpr std::size_t most_quads = 128;
    stream_->draw(most_quads);
    gl_.BindSampler(0, 0);
}

}  // namespace scenery
