#pragma once

#include <chrono>
#include <future>
#include <optional>
#include <utility>
#include <vector>

namespace scenery {

/// Seconds between two looks at whether a job is done, for a loop that otherwise sleeps.
inline constexpr double background_poll = 0.02;

/// One piece of work at a time on another thread. Giving it up never blocks; only the destructor waits.
template <typename Result>
class BackgroundJob {
public:
    template <typename Work>
    void start(Work work) {
        abandon();
        running_ = std::async(std::launch::async, std::move(work));
    }

    [[nodiscard]] bool started() const { return running_.valid(); }

    [[nodiscard]] bool done() const { return started() && is_done(running_); }

    /// The result, once; nothing if it is not done and `wait` is false. Throws what the work threw.
    [[nodiscard]] std::optional<Result> take(bool wait) {
        if (!wait && !is_done(running_)) return std::nullopt;
        return running_.get();
    }

    void abandon() {
        if (started()) abandoned_.push_back(std::move(running_));
        std::erase_if(abandoned_, is_done);
    }

private:
    static bool is_done(const std::future<Result>& future) {
        return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }

    std::future<Result> running_;
    std::vector<std::future<Result>> abandoned_;
};

}  // namespace scenery
