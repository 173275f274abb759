#pragma once

#include <span>

#include "materials/bitmap.h"
#include "renderer/geometry/rect.h"
#include "renderer/gl/handles.h"

namespace scenery {

/// One bilinear texture with no mip levels, which is filled in a piece at a time. It starts with no size.
class PackedTexture {
public:
    struct Move {
        IntRect from;
        glm::ivec2 to{0};
    };

    explicit PackedTexture(const Gl& gl) : gl_(gl) {}

    /// Keeps only the pieces that `moves` name. They go through main memory, so that there are never two
    /// textures. Throws `Error` if the driver cannot make it.
    void remake(glm::ivec2 size, std::span<const Move> moves);
    void write(const Bitmap& piece, glm::ivec2 corner) const;
    void release();

    [[nodiscard]] GLuint name() const { return texture_.name(); }
    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] std::size_t bytes() const { return sizeof(Color) * size_.x * size_.y; }

private:
    const Gl& gl_;
    Texture texture_;
    glm::ivec2 size_{0};
};

}  // namespace scenery
