#include "renderer/scene/tiles/tile_mips.h"

namespace scenery {

TilePixels TileMips::get(const TileTable& tiles, std::uint32_t number, int level) {
    const Tile& tile = tiles[number];
    const Bitmap& sheet = tile.image->bitmap;
    if (level <= 0) return {&sheet.at(tile.rect.min.x, tile.rect.min.y), sheet.size.x, tile.rect.size()};

    Bitmap& shrunk = shrunk_[&tiles][static_cast<std::uint64_t>(level) << 32 | number];
    if (shrunk.pixels.empty()) {
        Bitmap whole(tile.rect.size());
        for (int y = 0; y < whole.size.y; ++y)
            std::copy_n(&sheet.at(tile.rect.min.x, tile.rect.min.y + y), whole.size.x, &whole.at(0, y));
        shrunk = area_filtered(whole, tile_size_at(whole.size, level));
    }
    return {shrunk.pixels.data(), shrunk.size.x, shrunk.size};
}

}  // namespace scenery
