#include "renderer/formats/asset_cache.h"

#include "cache/hash.h"

namespace scenery {

std::shared_ptr<const TileTable> AssetCache::table_of(std::vector<Tile> tiles) {
    std::uint64_t hash = tiles.size();
    for (const Tile& tile : tiles)
        hash = hash_combine(hash_combine(hash, tile.image ? tile.image->hash : 0), tile.rect.max.x);
    for (auto [known, end] = tables.equal_range(hash); known != end;) {
        auto table = known->second.lock();
        if (table && table->holds(tiles)) return table;
        known = table ? std::next(known) : tables.erase(known);
    }
    auto table = std::make_shared<const TileTable>(std::move(tiles));
    tables.emplace(hash, table);
    return table;
}

}  // namespace scenery
