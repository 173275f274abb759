#pragma once

#include <map>
#include <memory>
#include <vector>

#include "renderer/draw/blits/blitter.h"
#include "renderer/draw/draw_target.h"
#include "renderer/draw/tiles/tile_cache.h"
#include "renderer/schedule/pool.h"

namespace scenery {

class TilePassDrawer;

/// Holds and draws what all tilemap layers have on the GPU. Every call that touches GL is made inside a
/// `StateGuard`.
class TilePool final : public Pool {
public:
    TilePool(const Gl& gl, const RendererOptions& options);
    ~TilePool() override;

    void acquire(const FrameDemand& demand, TimeBudget& time, std::vector<Diagnostic>& diagnostics) override;
    void draw(const TilemapDraw& draw, Blitter& blitter, const DrawTarget& target);

    void set_options(const RendererOptions& options) override {
        cache_.set_budget(options.tiles_budget_bytes);
    }
    void release() override;
    [[nodiscard]] Progress progress() const override { return cache_.progress(); }
    void count(Stats& stats) const override;

private:
    struct Reading {
        std::weak_ptr<const TileMap> map;
        std::uint64_t identity = 0;
        bool shown = false;  ///< In the last frame.
    };

    /// Counts reloads and errors, and frees what belonged to maps that were replaced or are gone.
    void follow_readings(TileCache::Plans plans);

    const Gl& gl_;
    TileStats stats_;
    TileCache cache_;
    std::unique_ptr<TilePassDrawer> passes_;  ///< Made when it is first needed.
    std::map<std::uint64_t, Reading> readings_;
};

}  // namespace scenery
