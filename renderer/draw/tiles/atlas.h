#pragma once

#include <glm/vec4.hpp>
#include <map>

#include "renderer/gl/handles.h"
#include "renderer/plan/tiles/atlas_layout.h"
#include "renderer/scene/tiles/tile_mips.h"

namespace scenery {

/// A texture of tiles, and the lookup from a tile's number to its place there. Animation changes only that.
class AtlasTexture {
public:
    AtlasTexture(const Gl& gl, const TileTable& tiles, const TileAtlas& atlas, const AtlasLayout& layout,
                 TileMips& mips);

    /// Binds the tiles to unit 0 and the lookup to unit 1.
    void bind() const;
    /// Shows the frames of that time. Returns the bytes uploaded: none unless a frame has changed.
    std::size_t animate(const TileTable& tiles, double seconds);
    /// The corner and size of a tile's picture, in texture coordinates.
    [[nodiscard]] glm::vec4 place_of(std::uint32_t number) const { return lookup_[number - first_]; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    const Gl& gl_;
    std::uint32_t first_;
    glm::ivec2 size_;
    Texture pixels_;
    Texture lookup_texture_;
    std::vector<glm::vec4> lookup_;
    std::vector<std::uint32_t> animated_;
    std::map<std::uint32_t, glm::vec4> frames_;
};

}  // namespace scenery
