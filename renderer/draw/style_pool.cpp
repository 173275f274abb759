#include "renderer/draw/style_pool.h"

#include <fmt/core.h>

#include <cmath>

#include "materials/color.h"

namespace scenery {
namespace {

StyleState public_state(CacheState state) {
    switch (state) {
        case CacheState::queued: return StyleState::queued;
        case CacheState::building: return StyleState::baking;
        case CacheState::ready: return StyleState::ready;
        case CacheState::refused: return StyleState::refused;
        case CacheState::failed: break;
    }
    return StyleState::failed;
}

}  // namespace

StylePool::StylePool(const Gl& gl, const ArtworkPainter& painter, const RendererOptions& options)
    : cache_(options.budget_bytes), baker_(gl, painter), over_budget_(options.over_budget) {}

void StylePool::acquire(const FrameDemand& demand, TimeBudget& time, std::vector<Diagnostic>& diagnostics) {
    const Pacing pacing = time.pacing();
    std::vector<Style> wanted(demand.more_styles.begin(), demand.more_styles.end());
    for (const DrawList& list : demand.lists) list_styles(list.quads, wanted);
    // In the order of their keys, so that which are refused does not depend on the order of drawing.
    std::ranges::sort(wanted, {}, &Style::key);
    wanted.erase(std::ranges::unique(wanted, {}, &Style::key).begin(), wanted.end());
    wanted_ = std::move(wanted);
    if (over_budget_ == OverBudget::coarse) choose_densities(demand.camera_moved, pacing);

    cache_.begin_frame();
    const std::uint64_t hits_before = cache_.counters().hits;
    for (const Style& style : wanted_) cache_.want(style.key, style.key.bytes());
    if (demand.continues_frame) repeated_hits_ += cache_.counters().hits - hits_before;
    cache_.admit();
    cancel_unwanted_bake();
    while (baker_.style() || start_next_bake(pacing)) {
        advance_bake(time, diagnostics);
        if (pacing != Pacing::settled) break;
    }
    if (pacing == Pacing::settled) cache_.free_retired();
    if (!baker_.style() && cache_.count_wanted(CacheState::queued) == 0) baker_.rest();
}

void StylePool::choose_densities(bool camera_moved, Pacing pacing) {
    std::vector<StyleKey> keys(wanted_.size());
    std::ranges::transform(wanted_, keys.begin(), &Style::key);
    frames_unchanged_ = camera_moved || keys != last_keys_
                            ? 0
                            : std::min(frames_unchanged_ + 1, DensityPolicy::frames_to_rest);
    if (pacing == Pacing::settled) frames_unchanged_ = DensityPolicy::frames_to_rest;
    const std::vector<StyleKey> chosen = densities_.choose(keys, cache_.budget(), frames_unchanged_);
    for (std::size_t i = 0; i < chosen.size(); ++i) wanted_[i].key = chosen[i];
    last_keys_ = std::move(keys);
}

void StylePool::cancel_unwanted_bake() {
    if (baker_.style() && cache_.state_of(baker_.style()->key) != CacheState::building) baker_.cancel();
}

bool StylePool::start_next_bake(Pacing pacing) {
    const std::optional<StyleKey> key =
        pacing == Pacing::settled ? cache_.start_next_freeing() : cache_.start_next();
    if (key) baker_.start(wanted_style(*key));
    return key.has_value();
}

void StylePool::advance_bake(TimeBudget& time, std::vector<Diagnostic>& diagnostics) {
    const Style style = *baker_.style();
    const auto fail = [&](std::string_view cause) {
        baker_.cancel();
        cache_.fail(style.key);
        diagnostics.push_back(
            {Severity::error, "", "",
             fmt::format("cannot bake {} {}: {}", style.finish.name, to_hex(style.key.tint()), cause)});
    };
    try {
        std::optional<Texture> texture = baker_.advance(time);
        if (!texture) return;
        cache_.finish(style.key, {std::move(*texture), style.key.bitmap_size(), style.finish.name});
    } catch (const Error& error) {
        return fail(error.what());
    } catch (const std::bad_alloc&) {
        return fail("out of memory");
    }
    // The same style at another density only stood in for this one.
    for (int coarseness = 0; coarseness <= max_coarseness; ++coarseness) {
        if (coarseness != style.key.coarseness) cache_.drop(style.key.with_coarseness(coarseness));
    }
}

const Style& StylePool::wanted_style(const StyleKey& key) const {
    return *std::ranges::lower_bound(wanted_, key, {}, &Style::key);
}

const BakedStyle* StylePool::find(const StyleKey& key) const {
    for (int coarseness = 0; coarseness <= max_coarseness; ++coarseness) {
        if (const BakedStyle* baked = cache_.find(key.with_coarseness(coarseness))) return baked;
    }
    return nullptr;
}

void StylePool::set_options(const RendererOptions& options) {
    if (options.over_budget != over_budget_) densities_ = {};
    over_budget_ = options.over_budget;
    if (options.budget_bytes == cache_.budget()) return;
    cache_.set_budget(options.budget_bytes);
    cancel_unwanted_bake();
}

void StylePool::release() {
    baker_.cancel();
    baker_.rest();
    cache_.clear();
    densities_ = {};
    wanted_.clear();
}

Progress StylePool::progress() const {
    const bool may_refine = densities_.under_pressure() && frames_unchanged_ < DensityPolicy::frames_to_rest;
    if (baker_.style() || cache_.count_wanted(CacheState::queued) > 0 || may_refine) return Progress::working;
    return cache_.count_wanted(CacheState::failed) > 0 ? Progress::retrying : Progress::settled;
}

void StylePool::count(Stats& stats) const {
    const CacheCounters& counters = cache_.counters();
    stats.builds = counters.builds;
    stats.readbacks = baker_.readbacks();
    stats.hits = counters.hits - repeated_hits_;
    stats.refusals = counters.refusals;
    stats.evictions = counters.evictions;
    stats.failures = counters.failures;
    stats.resident_bytes = counters.resident_bytes;
    stats.peak_bytes = counters.peak_bytes;
    stats.budget_bytes = cache_.budget();
    stats.scratch_bytes = baker_.scratch_bytes();
    stats.entries =
        std::ranges::count_if(cache_.entries(), [](const auto& entry) { return entry.resource.has_value(); });
    stats.queued = cache_.count_wanted(CacheState::queued);
    stats.refused = cache_.count_wanted(CacheState::refused);
    stats.active_bakers = baker_.style() ? 1 : 0;
}

std::vector<StyleInfo> StylePool::list() const {
    std::vector<const decltype(cache_)::Entry*> entries;
    for (const auto& entry : cache_.entries()) entries.push_back(&entry);
    std::ranges::sort(entries, {}, [](const auto* entry) { return entry->key; });

    std::vector<StyleInfo> styles;
    for (const auto* entry : entries) {
        const StyleKey& key = entry->key;
        styles.push_back({.finish = entry->resource ? entry->resource->finish : wanted_style(key).finish.name,
                          .tint = key.tint(),
                          .kind = key.kind,
                          .state = public_state(entry->state),
                          .wanted = cache_.is_wanted(*entry),
                          .bytes = entry->bytes,
                          .density = std::ldexp(1.0, -key.coarseness),
                          .texture = entry->resource ? entry->resource->texture.name() : 0,
                          .width = key.bitmap_size().x,
                          .height = key.bitmap_size().y});
    }
    return styles;
}

}  // namespace scenery
