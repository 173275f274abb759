#include "renderer/draw/tilemap_layer.h"

#include <set>

#include "renderer/draw/tiles/pass_drawer.h"

namespace scenery {

TilemapDrawer::TilemapDrawer(const Gl& gl, std::size_t budget_bytes)
    : gl_(gl), resources_(std::make_unique<TileResources>(gl, budget_bytes)) {}

TilemapDrawer::~TilemapDrawer() = default;

void TilemapDrawer::acquire(std::span<const TilemapDraw* const> draws, Pacing /*pacing*/,
                            std::vector<Diagnostic>& diagnostics) {
    std::vector<const TilePlan*> plans;
    stats_.chunks_visible = stats_.chunks_culled = stats_.draw_calls = 0;
    stats_.draw_calls_by_atlas.clear();
    for (const TilemapDraw* draw : draws) {
        if (!draw->plan) continue;
        plans.push_back(draw->plan.get());
        stats_.chunks_visible += draw->plan->chunks_visible;
        stats_.chunks_culled += draw->plan->chunks_culled;
    }
    try {
        fit_budget(plans, diagnostics);
        resources_->acquire(plans, diagnostics);
        if (!passes_ && !plans.empty()) passes_ = std::make_unique<TilePassDrawer>(gl_, *resources_, stats_);
        for (const TilePlan* plan : plans) passes_->prepare(*plan);
    } catch (const Error& error) {
        diagnostics.push_back(error.diagnostic());
    }
    follow_readings(plans);
}

void TilemapDrawer::fit_budget(std::vector<const TilePlan*>& plans, std::vector<Diagnostic>& diagnostics) {
    constexpr int coarsest = 10;
    coarser_.clear();
    const std::vector<const TilePlan*> wanted = plans;
    for (int coarseness = 1; coarseness <= coarsest && !resources_->fits(plans); ++coarseness) {
        for (std::size_t index = 0; index < plans.size(); ++index) {
            TileRequest request = wanted[index]->request;
            request.coarseness = coarseness;
            std::shared_ptr<const TilePlan>& plan = coarser_[wanted[index]];
            plan = std::make_shared<TilePlan>(plan_tiles(std::move(request)));
            plans[index] = plan.get();
        }
    }
    if (!coarser_.empty() && !std::exchange(warned_of_budget_, true)) {
        diagnostics.push_back({Severity::warning, "", "",
                               "the tiles in view do not fit their budget, and are drawn with less detail"});
    }
}

void TilemapDrawer::follow_readings(std::span<const TilePlan* const> plans) {
    std::set<std::uint64_t> shown;
    std::set<std::uint64_t> new_identities;
    for (const TilePlan* plan : plans) {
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
    if (gone > 0) resources_->keep_only(maps);
}

void TilemapDrawer::draw(const TilemapDraw& draw, const DrawTarget& target) {
    if (!draw.plan || !passes_) return;
    const auto coarser = coarser_.find(draw.plan.get());
    passes_->draw(coarser == coarser_.end() ? *draw.plan : *coarser->second, target);
}

void TilemapDrawer::release() {
    passes_.reset();
    resources_->release();
    coarser_.clear();
    readings_.clear();
    warned_of_budget_ = false;
}

void TilemapDrawer::set_budget(std::size_t bytes) {
    resources_->set_budget(bytes);
}

Progress TilemapDrawer::progress() const {
    return resources_->has_failed() ? Progress::retrying : Progress::settled;
}

TileStats TilemapDrawer::stats() const {
    TileStats stats = stats_;
    resources_->add_stats(stats);
    return stats;
}

}  // namespace scenery
