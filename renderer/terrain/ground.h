#pragma once

#include <scenery/error.h>

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "cache/page_clock.h"
#include "renderer/terrain/tile_file.h"

namespace scenery {

using GroundTileRef = std::shared_ptr<const GroundTile>;

inline constexpr std::size_t default_pool_tiles = 2048;

/// Whether a frame is waiting for a read.
enum class Urgency : bool { ahead, on_the_spot };

/// An open terrain file. Its coarse level stays in memory, with the levels above it that only drawing needs;
/// finer tiles pass through a clock cache. Safe from several threads at once.
class Ground {
public:
    /// Throws `Error` if the coarse level is damaged. `on_damage` is called before `tile` throws.
    explicit Ground(std::unique_ptr<TileFile> file, std::size_t pool_tiles = default_pool_tiles,
                    std::function<void()> on_damage = {});

    /// Reads the tile if it is not in. Throws `Error` if it is damaged.
    [[nodiscard]] GroundTileRef tile(GroundTileId id, Urgency urgency);
    /// Null unless the tile is in.
    [[nodiscard]] GroundTileRef resident_tile(GroundTileId id) const;

    /// A warning if more than 8 tiles were read on the spot since the last call; only ever one.
    [[nodiscard]] std::optional<Diagnostic> end_frame();

    [[nodiscard]] const TileFile& file() const { return *file_; }
    [[nodiscard]] const TerrainShape& shape() const { return file_->shape(); }
    [[nodiscard]] int coarse_level() const { return coarse_level_; }
    [[nodiscard]] std::size_t pool_tiles() const { return pool_.capacity(); }
    /// Tiles read from the file since the last call, or since it was opened.
    [[nodiscard]] std::uint64_t take_read_count() { return reads_.exchange(0); }

private:
    [[nodiscard]] GroundTile read_tile(GroundTileId id) const;
    void load_level(int level);
    [[nodiscard]] GroundTile merged_from_below(GroundTileId id) const;

    std::unique_ptr<TileFile> file_;
    std::function<void()> on_damage_;
    int coarse_level_;
    std::vector<std::vector<GroundTileRef>> levels_;  ///< From the coarse one up.

    mutable std::mutex pool_mutex_;  ///< Never held while reading.
    PageClock<std::uint64_t, std::shared_ptr<GroundTile>> pool_;

    std::atomic<std::uint64_t> reads_ = 0;
    std::atomic<std::uint64_t> spot_reads_ = 0;
    std::atomic<bool> has_warned_ = false;
};

}  // namespace scenery
