#include "renderer/gl/render_target.h"

#include <fmt/core.h>

namespace scenery {

RenderTarget::RenderTarget(const Gl& gl, glm::ivec2 size, Depth depth)
    : gl_(&gl), size_(size), color_(gl), framebuffer_(gl) {
    gl.BindTexture(GL_TEXTURE_2D, color_.name());
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_.name(), 0);
    if (depth == Depth::with) {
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
    gl_->BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    gl_->Viewport(0, 0, size_.x, size_.y);
}

Bitmap RenderTarget::read(const IntRect& part) const {
    Bitmap bitmap(part.size());
    gl_->BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    gl_->ReadPixels(part.min.x, part.min.y, bitmap.size.x, bitmap.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                    bitmap.pixels.data());
    return bitmap;
}

}  // namespace scenery
