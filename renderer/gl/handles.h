#pragma once

#include <utility>

#include "renderer/gl/gl.h"

namespace scenery {

/// Owns one GL object. The `Gl` must outlive it.
template <auto Generate, auto Delete>
class GlHandle {
public:
    GlHandle() = default;
    explicit GlHandle(const Gl& gl) : gl_(&gl) {
        (gl.*Generate)(1, &name_);
        ++gl.live_objects;
    }
    ~GlHandle() {
        if (!gl_) return;
        (gl_->*Delete)(1, &name_);
        --gl_->live_objects;
        ++gl_->deleted_objects;
    }
    GlHandle(GlHandle&& other) noexcept
        : gl_(std::exchange(other.gl_, nullptr)), name_(std::exchange(other.name_, 0)) {}
    GlHandle& operator=(GlHandle&& other) noexcept {
        std::swap(gl_, other.gl_);
        std::swap(name_, other.name_);
        return *this;
    }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    const Gl* gl_ = nullptr;
    GLuint name_ = 0;
};

using Texture = GlHandle<&Gl::GenTextures, &Gl::DeleteTextures>;
using Sampler = GlHandle<&Gl::GenSamplers, &Gl::DeleteSamplers>;
using Buffer = GlHandle<&Gl::GenBuffers, &Gl::DeleteBuffers>;
using VertexArray = GlHandle<&Gl::GenVertexArrays, &Gl::DeleteVertexArrays>;
using Framebuffer = GlHandle<&Gl::GenFramebuffers, &Gl::DeleteFramebuffers>;
using Renderbuffer = GlHandle<&Gl::GenRenderbuffers, &Gl::DeleteRenderbuffers>;

}  // namespace scenery
