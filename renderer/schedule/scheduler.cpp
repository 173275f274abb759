#include "renderer/schedule/scheduler.h"

#include <optional>

namespace scenery {

void Scheduler::acquire(const FrameDemand& demand, Pacing pacing, std::vector<Diagnostic>& diagnostics) {
    TimeBudget time(pacing, clock_);
    const std::size_t first = time.waits() ? 0 : leader_;
    std::optional<std::size_t> first_denied;
    for (std::size_t turn = 0; turn < pools_.size(); ++turn) {
        const std::size_t index = (first + turn) % pools_.size();
        const bool follows_a_step = time.has_granted();
        const std::size_t denied_before = time.steps_denied();
        isolate_([&] { pools_[index]->acquire(demand, time, diagnostics); });
        if (!first_denied && follows_a_step && time.steps_denied() > denied_before) first_denied = index;
    }
    leader_ = first_denied.value_or(0);
}

void Scheduler::set_options(const RendererOptions& options) {
    for (const auto& pool : pools_) pool->set_options(options);
}

void Scheduler::release() {
    for (const auto& pool : pools_) pool->release();
}

Progress Scheduler::progress() const {
    Progress most_urgent = Progress::settled;
    for (const auto& pool : pools_) {
        const Progress progress = pool->progress();
        if (progress == Progress::working) return progress;
        if (progress == Progress::retrying) most_urgent = progress;
    }
    return most_urgent;
}

void Scheduler::count(Stats& stats) const {
    for (const auto& pool : pools_) pool->count(stats);
}

}  // namespace scenery
