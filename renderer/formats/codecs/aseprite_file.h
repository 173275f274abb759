#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "renderer/formats/codecs/blend.h"

// The first frame of an Aseprite file. Pixels stay packed, as views of the file's bytes.

namespace scenery {

/// What the bits of a tile in a tilemap cel mean.
struct SpriteTileBits {
    std::uint32_t index = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t flip_diagonal = 0;
};

struct SpriteCel {
    glm::ivec2 position{0};
    glm::ivec2 size{0};  ///< In pixels, or in tiles.
    std::uint8_t opacity = 255;
    int z_index = 0;  ///< How many layers further up it is drawn.
    bool compressed = true;
    std::optional<SpriteTileBits> tiles;
    std::string_view data;
};

struct SpriteLayer {
    std::string_view name;
    std::size_t depth = 0;  ///< How many groups it is in.
    bool shown = true;      ///< Its groups too; a reference layer never is.
    bool is_group = false;
    bool is_background = false;
    BlendMode blend = BlendMode::normal;
    std::uint8_t opacity = 255;
    std::uint32_t tileset = 0;
    std::optional<SpriteCel> cel;
};

struct SpriteTileset {
    glm::ivec2 tile_size{0};
    std::uint32_t count = 0;
    std::string_view data;  ///< Compressed; the tiles one below the other.
};

struct Sprite {
    glm::ivec2 size{0};
    std::size_t bytes_a_pixel = 4;  ///< 1 is indexed, and 2 is grey with alpha.
    std::uint8_t transparent_index = 0;
    bool composes_groups = false;  ///< A group is flattened, and then blended as one layer.
    std::array<Color, 256> palette;
    std::vector<SpriteLayer> layers;  ///< Back to front, each group before what is in it.
    std::map<std::uint32_t, SpriteTileset> tilesets;
};

/// Throws `Error` with the place of what is damaged.
[[nodiscard]] Sprite parse_aseprite(std::string_view bytes, const std::string& file);

}  // namespace scenery
