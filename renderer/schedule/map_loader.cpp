#include "renderer/schedule/map_loader.h"

#include <chrono>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

#include "renderer/plan/tiles/tile_plan.h"
#include "renderer/scene/tiles/map_problems.h"
#include "renderer/schedule/pool.h"

namespace scenery {
namespace {

/// Calls `visit` with each map of a world that is near one of the views, and with its place.
template <typename Visit>
void for_each_member(std::span<const DrawList> lists, const Visit& visit) {
    for (const TilemapDraw* draw : draws_in<TilemapDraw>(lists)) {
        if (!draw->plan) continue;
        const TileRequest& request = draw->plan->request;
        for (const MapWorld::Member& member : request.members)
            visit(*draw, member, request.layer.map->world->places()[member.index].area);
    }
}

}  // namespace

bool MapLoader::load(std::span<const DrawList> lists, Pacing pacing, std::vector<Diagnostic>& diagnostics) {
    // Between two frames that show what has arrived.
    constexpr double batch_seconds = 0.15;
    const bool wait = waits_for_workers(pacing);
    if (job_.started() && !wait && !job_.done()) return false;
    if (job_.started()) take(*job_.take(true), diagnostics);

    std::vector<Wanted> missing = missing_from(lists);
    if (missing.empty()) {
        last_ = {};
        return false;
    }
    if (wait) {
        take(read(missing, HUGE_VAL), diagnostics);
        return true;
    }
    // With no room, there is nothing to try until the view changes.
    if (last_.refusal && std::exchange(missing_when_refused_, missing.size()) == missing.size()) return false;
    job_.start([missing = std::move(missing)] { return read(missing, batch_seconds); });
    return false;
}

std::vector<MapLoader::Wanted> MapLoader::missing_from(std::span<const DrawList> lists) {
    std::vector<Wanted> missing;
    for_each_member(lists, [&](const TilemapDraw& draw, const MapWorld::Member& member, const Rect& area) {
        if (member.map) return;
        missing.push_back({draw.plan->request.layer.map->world, member.index,
                           glm::distance(area.center(), draw.window.center())});
    });
    std::ranges::stable_sort(missing, {}, &Wanted::distance);
    return missing;
}

MapLoader::Batch MapLoader::read(const std::vector<Wanted>& wanted, double seconds) {
    const auto start = std::chrono::steady_clock::now();
    Batch batch;
    try {
        for (const Wanted& map : wanted) {
            batch.maps.push_back(map.world->load(map.index));
            if (std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() > seconds)
                break;
        }
    } catch (const Error& error) {
        batch.refusal = error.diagnostic();
    }
    return batch;
}

void MapLoader::take(Batch batch, std::vector<Diagnostic>& diagnostics) {
    if (batch.refusal && !last_.refusal) diagnostics.push_back(*batch.refusal);
    last_ = std::move(batch);
}

void MapLoader::report(std::span<const DrawList> lists, std::vector<Diagnostic>& diagnostics) {
    std::set<std::uint64_t> in_view;
    for_each_member(lists, [&](const TilemapDraw& draw, const MapWorld::Member& member, const Rect& area) {
        if (!member.map || !area.overlaps(draw.window)) return;
        if (!in_view.insert(member.map->reading).second || reported_.contains(member.map->reading)) return;
        for (LayerProblem& problem : problems_of(*member.map, {draw.plan->request.view.hidden_layers}))
            diagnostics.push_back({problem.severity, "", "", std::move(problem.message)});
    });
    reported_ = std::move(in_view);
}

}  // namespace scenery
