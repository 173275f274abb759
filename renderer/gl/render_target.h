#pragma once

#include <cstddef>

#include "materials/bitmap.h"
#include "renderer/geometry/rect.h"
#include "renderer/gl/handles.h"

namespace scenery {

/// The order of a texel's bytes. It shows in no call's result.
enum class TexelOrder : bool {
    rgba,
    for_blits,  ///< The one that the driver blits fastest.
};

/// A texture of one level, with no pixels yet. It is left bound.
[[nodiscard]] Texture make_blank_texture(const Gl& gl, glm::ivec2 size, TexelOrder order);

/// A framebuffer object on a texture of 8 bits a channel. Making one changes the framebuffer, renderbuffer
/// and 2D texture bindings.
class RenderTarget {
public:
    enum class Depth : bool { none, with };

    /// Throws `Error` if the driver cannot make it.
    RenderTarget(const Gl& gl, glm::ivec2 size, Depth depth = Depth::none,
                 TexelOrder order = TexelOrder::rgba);

    /// For drawing and reading, with the viewport on all of it.
    void bind() const;
    /// For drawing, with or without the depth buffer that it may have. The viewport stays.
    void draw_into(Depth depth) const;

    /// One glReadPixels. `part` and the rows are in GL's order: bottom first.
    [[nodiscard]] Bitmap read(const IntRect& part, GLenum format = GL_RGBA) const;

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] bool has_depth() const { return depth_.name() != 0; }
    [[nodiscard]] std::size_t color_bytes() const { return sizeof(Color) * size_.x * size_.y; }
    [[nodiscard]] const Texture& texture() const { return color_; }

private:
    const Gl* gl_;
    glm::ivec2 size_;
    Texture color_;
    Renderbuffer depth_;
    Framebuffer framebuffer_;
    Framebuffer with_depth_;
};

}  // namespace scenery
