#include "renderer/draw/sprites/packed_texture.h"

#include "renderer/draw/sprites/picture_copies.h"

namespace scenery {

void PackedTexture::remake(glm::ivec2 size, std::span<const Move> moves) {
    Bitmap old(moves.empty() ? glm::ivec2(0) : size_);
    if (!moves.empty()) {
        gl_.BindTexture(GL_TEXTURE_2D, name());
        gl_.GetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, old.pixels.data());
    }
    release();
    if (size == glm::ivec2(0)) return;

    texture_ = Texture(gl_);
    size_ = size;
    gl_.BindTexture(GL_TEXTURE_2D, name());
    gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    throw_on_gl_error(gl_, "make the atlas of images");
    for (const auto& [from, to] : moves) write(cropped(old, from), to);
}

void PackedTexture::write(const Bitmap& piece, glm::ivec2 corner) const {
    gl_.BindTexture(GL_TEXTURE_2D, name());
    gl_.TexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, piece.size.x, piece.size.y, GL_RGBA,
                      GL_UNSIGNED_BYTE, piece.pixels.data());
}

void PackedTexture::release() {
    texture_ = {};
    size_ = {0, 0};
}

}  // namespace scenery
