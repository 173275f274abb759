#include "renderer/terrain/ground.h"

#include <fmt/core.h>

#include "cache/parallel.h"

namespace scenery {

Ground::Ground(std::unique_ptr<TileFile> file, std::size_t pool_tiles, std::function<void()> on_damage)
    : file_(std::move(file)),
      on_damage_(std::move(on_damage)),
      coarse_level_(shape().coarse_level()),
      pool_(pool_tiles) {
    for (int level = coarse_level_; level <= shape().top_level(); ++level) load_level(level);
    reads_ = levels_.front().size();
}

GroundTileRef Ground::tile(GroundTileId id, Urgency urgency) {
    if (id.level >= coarse_level_) return resident_tile(id);
    const std::uint64_t index = shape().index_of(id);
    {
        const std::scoped_lock lock(pool_mutex_);
        if (const auto* resident = pool_.use(index)) return *resident;
    }
    const GroundTile tile = read_tile(id);
    if (urgency == Urgency::on_the_spot) ++spot_reads_;
    const std::scoped_lock lock(pool_mutex_);
    // Another thread read it meanwhile. It counts once, or the counter would differ from run to run.
    if (const auto* resident = pool_.use(index)) return *resident;
    ++reads_;
    std::shared_ptr<GroundTile>* slot = pool_.claim(index);
    if (!slot) return std::make_shared<const GroundTile>(tile);
    if (slot->use_count() != 1) return *slot = std::make_shared<GroundTile>(tile);
    // Nobody is reading the evicted tile, so its memory is used again. Freed by one thread and allocated by
    // another, the pool would come to fill every thread's heap.
    std::atomic_thread_fence(std::memory_order_acquire);
    **slot = tile;
    return *slot;
}

GroundTileRef Ground::resident_tile(GroundTileId id) const {
    if (id.level >= coarse_level_)
        return levels_[id.level - coarse_level_][id.at.y * shape().tiles_at(id.level).x + id.at.x];
    const std::scoped_lock lock(pool_mutex_);
    const auto* resident = pool_.peek(shape().index_of(id));
    return resident ? *resident : nullptr;
}

std::optional<Diagnostic> Ground::end_frame() {
    constexpr std::uint64_t most_spot_reads = 8;
    const std::uint64_t count = spot_reads_.exchange(0);
    if (count <= most_spot_reads || has_warned_.exchange(true)) return std::nullopt;
    return Diagnostic{Severity::warning, file_->name(), "",
                      fmt::format("one frame had to read {} tiles on the spot; prefetch them, or use "
                                  "height_near, which never reads",
                                  count)};
}

GroundTile Ground::read_tile(GroundTileId id) const {
    try {
        return file_->read(id);
    } catch (const Error&) {
        if (on_damage_) on_damage_();
        throw;
    }
}

void Ground::load_level(int level) {
    const glm::ivec2 count = shape().tiles_at(level);
    std::vector<GroundTileRef> tiles(static_cast<std::size_t>(count.x) * count.y);
    for_each_in_parallel(tiles.size(), [&](std::size_t i) {
        const GroundTileId id{level, {i % count.x, i / count.x}};
        tiles[i] = std::make_shared<const GroundTile>(level == coarse_level_ ? file_->read(id)
                                                                             : merged_from_below(id));
    });
    levels_.push_back(std::move(tiles));
}

GroundTile Ground::merged_from_below(GroundTileId id) const {
    const glm::ivec2 count = shape().tiles_at(id.level - 1);
    std::array<const GroundTile*, 4> quarters{};
    for (int i = 0; i < 4; ++i) {
        const glm::ivec2 at = 2 * id.at + glm::ivec2(i % 2, i / 2);
        if (at.x < count.x && at.y < count.y) quarters[i] = resident_tile({id.level - 1, at}).get();
    }
    return merge_tiles(quarters);
}

}  // namespace scenery
