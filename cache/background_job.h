#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "cache/worker_pool.h"

namespace scenery {

/// Seconds between two looks at whether a job is done, for a loop that otherwise sleeps.
inline constexpr double background_poll = 0.02;

/// One job at a time on the shared workers. Giving it up never blocks; only the destructor waits. A job that
/// is given up before it began never runs.
template <typename Result, Lane lane = Lane::file>
class BackgroundJob {
public:
    BackgroundJob() = default;
    ~BackgroundJob() {
        if (started()) running_->wait();
    }
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;

    template <typename Work>
    void start(Work work) {
        abandon();
        running_ = std::make_unique<Job<Result>>(lane, std::move(work));
    }

    [[nodiscard]] bool started() const { return running_ != nullptr; }

    [[nodiscard]] bool done() const { return started() && running_->done(); }

    /// The result, once; nothing if it is not done and `wait` is false. Throws what the work threw.
    [[nodiscard]] std::optional<Result> take(bool wait) {
        if (!wait && !done()) return std::nullopt;
        return std::exchange(running_, nullptr)->get();
    }

    void abandon() {
        if (started()) abandoned_.emplace_back(std::move(running_))->cancel();
        std::erase_if(abandoned_, [](const auto& job) { return job->done(); });
    }

private:
    std::unique_ptr<Job<Result>> running_;
    std::vector<std::unique_ptr<Job<Result>>> abandoned_;
};

}  // namespace scenery
