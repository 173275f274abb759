#pragma once

#include <map>

#include "renderer/scene/tiles/tile_table.h"

namespace scenery {

/// Of the texture that leads from a tile's number to its place. Must match tile_mesh.vert.
inline constexpr int atlas_lookup_width = 256;

[[nodiscard]] int atlas_lookup_rows(const TileAtlas& atlas);

/// Where the pictures of an atlas go at one level of detail. Each has a border that repeats its edge.
struct AtlasLayout {
    /// The level is raised until the texture fits in `most_side`.
    AtlasLayout(const TileTable& tiles, const TileAtlas& atlas, int wanted_level, int most_side);

    int level = 0;
    glm::ivec2 size{0};
    std::map<std::uint32_t, IntRect> places;  ///< By tile number, without the border.
    std::size_t bytes = 0;                    ///< With the lookup.
};

}  // namespace scenery
