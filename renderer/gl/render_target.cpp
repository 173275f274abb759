#include "renderer/gl/render_target.h"

#include <fmt/core.h>

namespace scenery {

Texture make_blank_texture(const Gl& gl, glm::ivec2 size, TexelOrder order) {
    Texture texture(gl);
    gl.BindTexture(GL_TEXTURE_2D, texture.name());
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    // Mesa stores BGRA only if the format is left unsized.
    const bool is_bgra = order == TexelOrder::for_blits && gl.is_llvmpipe;
    gl.TexImage2D(GL_TEXTURE_2D, 0, is_bgra ? GL_RGBA : GL_RGBA8, size.x, size.y, 0,
                  is_bgra ? GL_BGRA : GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    return texture;
}

RenderTarget::RenderTarget(const Gl& gl, glm::ivec2 size, Depth depth, TexelOrder order)
    : gl_(&gl), size_(size), color_(make_blank_texture(gl, size, order)), framebuffer_(gl) {
    const auto attach_color = [&](const Framebuffer& framebuffer) {
        gl.draw_into(framebuffer.name());
        gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer.name());
        gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_.name(), 0);
    };
    attach_color(framebuffer_);
    if (depth == Depth::with) {
        with_depth_ = Framebuffer(gl);
        attach_color(with_depth_);
        depth_ = Renderbuffer(gl);
        gl.BindRenderbuffer(GL_RENDERBUFFER, depth_.name());
        gl.RenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size.x, size.y);
        gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_.name());
    }
    const std::string job = fmt::format("make a framebuffer of {} x {} pixels", size.x, size.y);
    throw_on_gl_error(gl, job.c_str());
    if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error("", "", "cannot " + job);
}

void RenderTarget::bind() const {
    gl_->BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    draw_into(Depth::with);
    gl_->Viewport(0, 0, size_.x, size_.y);
}

void RenderTarget::draw_into(Depth depth) const {
    const bool uses_depth = depth == Depth::with && has_depth();
    gl_->draw_into((uses_depth ? with_depth_ : framebuffer_).name());
}

Bitmap RenderTarget::read(const IntRect& part, GLenum format) const {
    Bitmap bitmap(part.size());
    gl_->BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    gl_->ReadPixels(part.min.x, part.min.y, bitmap.size.x, bitmap.size.y, format, GL_UNSIGNED_BYTE,
                    bitmap.pixels.data());
    return bitmap;
}

}  // namespace scenery
