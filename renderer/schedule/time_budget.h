#pragma once

#include <scenery/renderer.h>

#include <chrono>
#include <cstddef>
#include <functional>
#include <utility>

namespace scenery {

/// Whether `prepare` waits for worker threads. If it does, the clock decides nothing, and runs repeat.
[[nodiscard]] constexpr bool waits_for_workers(Pacing pacing) {
    return pacing != Pacing::one_bake_per_frame;
}

/// The time that all pools together may spend in one frame on work that could be put off.
class TimeBudget {
public:
    using Clock = std::function<std::chrono::steady_clock::time_point()>;

    /// A quarter of a frame at 60 Hz.
    static constexpr std::chrono::milliseconds allowance{4};

    /// The time runs from now.
    TimeBudget(Pacing pacing, Clock clock)
        : pacing_(pacing), clock_(std::move(clock)), deadline_(clock_() + allowance) {}

    [[nodiscard]] Pacing pacing() const { return pacing_; }
    [[nodiscard]] bool waits() const { return waits_for_workers(pacing_); }

    /// Asks for one step, such as an upload, that is ready to be taken. A step is never cut short. The first
    /// of a frame is always granted, so that slow frames still get somewhere.
    [[nodiscard]] bool grant_step() {
        if (waits() || !std::exchange(has_granted_, true) || clock_() < deadline_) return true;
        ++steps_denied_;
        return false;
    }

    /// Whether to take a job's result now.
    template <typename AnyJob>
    [[nodiscard]] bool grant_result(const AnyJob& job) {
        return job.started() && (waits() || (job.done() && grant_step()));
    }

    [[nodiscard]] bool has_granted() const { return has_granted_; }
    [[nodiscard]] std::size_t steps_denied() const { return steps_denied_; }

private:
    Pacing pacing_;
    Clock clock_;
    std::chrono::steady_clock::time_point deadline_;
    bool has_granted_ = false;
    std::size_t steps_denied_ = 0;
};

}  // namespace scenery
