#include "renderer/draw/tiles/atlas.h"

#include <algorithm>
#include <utility>

namespace scenery {
namespace {

void copy_with_border(const TilePixels& tile, glm::ivec2 corner, Bitmap& atlas) {
    for (int y = -1; y <= tile.size.y; ++y) {
        const Color* row = tile.first + std::clamp(y, 0, tile.size.y - 1) * tile.stride;
        Color* out = &atlas.at(corner.x, corner.y + y);
        std::copy_n(row, tile.size.x, out);
        out[-1] = row[0];
        out[tile.size.x] = row[tile.size.x - 1];
    }
}

Texture single_level_texture(const Gl& gl, GLint format, glm::ivec2 size, GLenum type, const void* texels) {
    Texture texture(gl);
    gl.BindTexture(GL_TEXTURE_2D, texture.name());
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.TexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, GL_RGBA, type, texels);
    return texture;
}

}  // namespace

AtlasTexture::AtlasTexture(const Gl& gl, const TileTable& tiles, const TileAtlas& atlas,
                           const AtlasLayout& layout, TileMips& mips)
    : gl_(gl),
      first_(atlas.first),
      size_(layout.size),
      lookup_(static_cast<std::size_t>(atlas_lookup_width) * atlas_lookup_rows(atlas)) {
    Bitmap bitmap(layout.size);
    for (const auto& [number, place] : layout.places)
        copy_with_border(mips.get(tiles, number, layout.level), place.min, bitmap);
    pixels_ = single_level_texture(gl, GL_RGBA8, bitmap.size, GL_UNSIGNED_BYTE, bitmap.pixels.data());

    const auto coordinates = [&](std::uint32_t shown) {
        const IntRect& place = layout.places.at(shown);
        return glm::vec4(glm::vec2(place.min), glm::vec2(place.size())) / glm::vec4(layout.size, layout.size);
    };
    for (std::uint32_t number = atlas.first; number < atlas.end; ++number) {
        if (!tiles[number].image) continue;
        lookup_[number - first_] = coordinates(tiles.frame_at(number, 0));
        if (!tiles[number].animated) continue;
        animated_.push_back(number);
        for (const std::uint32_t shown : tiles.pictures_of(number)) frames_[shown] = coordinates(shown);
    }
    lookup_texture_ = single_level_texture(gl, GL_RGBA32F, {atlas_lookup_width, atlas_lookup_rows(atlas)},
                                           GL_FLOAT, lookup_.data());
}

void AtlasTexture::bind() const {
    gl_.ActiveTexture(GL_TEXTURE1);
    gl_.BindTexture(GL_TEXTURE_2D, lookup_texture_.name());
    gl_.ActiveTexture(GL_TEXTURE0);
    gl_.BindTexture(GL_TEXTURE_2D, pixels_.name());
}

std::size_t AtlasTexture::animate(const TileTable& tiles, double seconds) {
    int first_row = INT32_MAX;
    int end_row = 0;
    for (const std::uint32_t number : animated_) {
        const glm::vec4 place = frames_.at(tiles.frame_at(number, seconds));
        if (std::exchange(lookup_[number - first_], place) == place) continue;
        end_row = static_cast<int>(number - first_) / atlas_lookup_width + 1;
        first_row = std::min(first_row, end_row - 1);
    }
    if (end_row == 0) return 0;
    gl_.BindTexture(GL_TEXTURE_2D, lookup_texture_.name());
    gl_.TexSubImage2D(GL_TEXTURE_2D, 0, 0, first_row, atlas_lookup_width, end_row - first_row, GL_RGBA,
                      GL_FLOAT, &lookup_[static_cast<std::size_t>(first_row) * atlas_lookup_width]);
    return sizeof(glm::vec4) * atlas_lookup_width * (end_row - first_row);
}

}  // namespace scenery
