#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "renderer/schedule/pool.h"

namespace scenery {

/// Owns a renderer's pools, and shares each frame's `TimeBudget` among them.
class Scheduler {
public:
    /// Makes the call that it is given, in whatever state a pool's `acquire` must start from.
    using Isolation = std::function<void(const std::function<void()>&)>;

    explicit Scheduler(Isolation isolate, TimeBudget::Clock clock = std::chrono::steady_clock::now)
        : isolate_(std::move(isolate)), clock_(std::move(clock)) {}

    template <typename Kind, typename... Arguments>
    Kind& add(Arguments&&... arguments) {
        auto pool = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
        Kind& added = *pool;
        pools_.push_back(std::move(pool));
        return added;
    }

    /// Once a frame. The pools go in the order of adding, but one that ran out of time because of another
    /// leads the next frame, so that none starves.
    void acquire(const FrameDemand& demand, Pacing pacing, std::vector<Diagnostic>& diagnostics);
    void set_options(const RendererOptions& options);
    void release();

    /// That of the pool with the most urgent work.
    [[nodiscard]] Progress progress() const;
    void count(Stats& stats) const;

private:
    Isolation isolate_;
    TimeBudget::Clock clock_;
    std::vector<std::unique_ptr<Pool>> pools_;
    std::size_t leader_ = 0;
};

}  // namespace scenery
