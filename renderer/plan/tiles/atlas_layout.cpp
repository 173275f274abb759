#include "renderer/plan/tiles/atlas_layout.h"

#include <scenery/error.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/vec4.hpp>

#include "renderer/scene/tiles/tile_mips.h"

namespace scenery {
namespace {

/// Puts the pictures on shelves, tallest first. False if they need more than `most_side`.
bool pack_shelves(const TileTable& tiles, int most_side, AtlasLayout& layout) {
    std::vector<IntRect*> by_height;
    double area = 0;
    int widest = 0;
    for (auto& [number, place] : layout.places) {
        place = {{0, 0}, tile_size_at(tiles[number].rect.size(), layout.level)};
        area += place.grown(1).area();
        widest = std::max(widest, place.max.x + 2);
        by_height.push_back(&place);
    }
    std::ranges::stable_sort(by_height, std::greater(), [](const IntRect* place) { return place->max.y; });
    const int width = std::max(widest, static_cast<int>(std::min<double>(std::sqrt(area) + 1, most_side)));
    glm::ivec2 next(0);
    layout.size = {1, 1};
    for (IntRect* place : by_height) {
        const glm::ivec2 room = place->size() + 2;
        if (next.x + room.x > width) next = {0, layout.size.y};
        *place = place->moved(next + 1);
        layout.size = {std::max(layout.size.x, next.x + room.x), std::max(layout.size.y, next.y + room.y)};
        if (std::max(layout.size.x, layout.size.y) > most_side) return false;
        next.x += room.x;
    }
    return true;
}

}  // namespace

int atlas_lookup_rows(const TileAtlas& atlas) {
    return static_cast<int>(atlas.end - atlas.first) / atlas_lookup_width + 1;
}

AtlasLayout::AtlasLayout(const TileTable& tiles, const TileAtlas& atlas, int wanted_level, int most_side)
    : level(wanted_level) {
    for (std::uint32_t number = atlas.first; number < atlas.end; ++number) {
        if (!tiles[number].image) continue;
        for (const std::uint32_t shown : tiles.pictures_of(number)) places[shown];
    }
    constexpr int one_texel_each = 15;
    while (!pack_shelves(tiles, most_side, *this)) {
        if (++level > one_texel_each)
            throw Error("", "", "the tiles do not fit in the largest texture of this driver");
    }
    bytes =
        sizeof(Color) * size.x * size.y + sizeof(glm::vec4) * atlas_lookup_width * atlas_lookup_rows(atlas);
}

}  // namespace scenery
