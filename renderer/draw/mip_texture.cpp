#include "renderer/draw/mip_texture.h"

#include <fmt/core.h>

namespace scenery {
namespace {

void upload_level(const Gl& gl, int level, const Bitmap& bitmap) {
    gl.TexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, bitmap.size.x, bitmap.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                  bitmap.pixels.data());
}

}  // namespace

Texture upload_mips(const Gl& gl, const MipPixels& mips, GLint wrap) {
    return finish_mips(gl, upload_base(gl, mips, wrap), mips);
}

Texture upload_base(const Gl& gl, const MipPixels& mips, GLint wrap) {
    const glm::ivec2 size = mips.base.size;
    if (const int limit = gl.max_texture_size; std::max(size.x, size.y) > limit) {
        throw Error("", "",
                    fmt::format("{} x {} pixels is past the graphics driver's limit of {} a side", size.x,
                                size.y, limit));
    }
    Texture texture(gl);
    gl.BindTexture(GL_TEXTURE_2D, texture.name());
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    upload_level(gl, 0, mips.base);
    throw_on_gl_error(gl, "make a texture");
    return texture;
}

Texture finish_mips(const Gl& gl, Texture texture, const MipPixels& mips) {
    gl.BindTexture(GL_TEXTURE_2D, texture.name());
    int level = mips.first_tail_level();
    if (!mips.mipmapped) gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    if (mips.mipmapped && level > 1) gl.GenerateMipmap(GL_TEXTURE_2D);
    for (const Bitmap& bitmap : mips.tail) upload_level(gl, level++, bitmap);
    throw_on_gl_error(gl, "make a texture");
    return texture;
}

}  // namespace scenery
