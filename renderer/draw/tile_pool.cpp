#include "renderer/draw/tile_pool.h"

#include <set>

#include "renderer/draw/tiles/pass_drawer.h"

namespace scenery {

TilePool::TilePool(const Gl& gl, const RendererOptions& options)
    : gl_(gl), cache_(gl, options.tiles_budget_bytes) {}

TilePool::~TilePool() = default;

void TilePool::acquire(const FrameDemand& demand, TimeBudget& time, std::vector<Diagnostic>& diagnostics) {
    std::vector<std::shared_ptr<const TilePlan>> plans;
    for (const TilemapDraw* draw : draws_in<TilemapDraw>(demand.lists)) {
        if (draw->plan) plans.push_back(draw->plan);
    }
    stats_.chunks_visible = stats_.chunks_culled = 0;
    for (const TilemapDraw* draw : draws_in<TilemapDraw>(demand.whole_views())) {
        if (!draw->plan) continue;
        stats_.chunks_visible += draw->plan->chunks_visible;
        stats_.chunks_culled += draw->plan->chunks_culled;
    }
    try {
        cache_.acquire(plans, demand.tile_needs, time, diagnostics);
        if (!passes_ && !plans.empty()) passes_ = std::make_unique<TilePassDrawer>(gl_, cache_, stats_);
        for (const auto& plan : plans) passes_->prepare(*plan);
    } catch (const Error& error) {
        diagnostics.push_back(error.diagnostic());
    }
    follow_readings(plans);
}

void TilePool::follow_readings(TileCache::Plans plans) {
    std::set<std::uint64_t> shown;
    std::set<std::uint64_t> new_identities;
    for (const auto& plan : plans) {
        const std::shared_ptr<const TileMap>& map = plan->request.layer.map;
        shown.insert(map->reading);
        const auto [reading, is_new] =
            readings_.try_emplace(map->reading, Reading{.identity = map->identity});
        reading->second.map = map;
        if (!is_new) continue;
        new_identities.insert(map->identity);
        stats_.errors += std::ranges::count(summarize(plan->request.layer).problems, Severity::error,
                                            &LayerProblem::severity);
    }

    // One that leaves as another arrives was replaced. One that just leaves may only be hidden.
    const std::size_t gone = std::erase_if(readings_, [&](const auto& entry) {
        const auto& [number, reading] = entry;
        if (shown.contains(number)) return false;
        const bool replaced = reading.shown && !new_identities.empty();
        if (replaced && new_identities.contains(reading.identity)) ++stats_.reloads;
        return replaced || reading.map.expired();
    });
    std::vector<std::shared_ptr<const TileMap>> maps;
    for (auto& [number, reading] : readings_) {
        reading.shown = shown.contains(number);
        if (auto map = reading.map.lock()) maps.push_back(std::move(map));
    }
    if (gone > 0) cache_.keep_only(maps);
}

void TilePool::draw(const TilemapDraw& draw, Blitter& blitter, const DrawTarget& target) {
    if (draw.plan && passes_) passes_->draw(*draw.plan, blitter, target);
}

void TilePool::release() {
    passes_.reset();
    cache_.release();
    readings_.clear();
}

void TilePool::count(Stats& stats) const {
    stats.tiles = stats_;
    cache_.add_stats(stats.tiles);
}

}  // namespace scenery
