#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "cache/worker_pool.h"

namespace scenery {

/// Encodes on other cores while the next pixels are drawn. The work ends in the order that it came in, so
/// frames that fail or are stopped leave no gap.
class EncodingQueue {
public:
    /// With a `length` of 1, no two run at once.
    explicit EncodingQueue(std::size_t length);

    /// Waits for room. `then` is called on this thread, from a later call, after `encode` has ended. Both
    /// calls throw what earlier work threw, and then drop the rest.
    void add(std::function<void()> encode, std::function<void()> then = {});
    void finish();

    /// Whether `add`, or `finish`, would have to wait.
    [[nodiscard]] bool is_full() const { return work_.size() >= length_ && !work_.front().encoding->done(); }
    [[nodiscard]] bool is_busy() const;

private:
    struct Work {
        std::function<void()> then;
        std::unique_ptr<Job<void>> encoding;
    };

    void end_oldest();

    std::size_t length_;
    WorkerPool workers_;
    std::deque<Work> work_;
};

}  // namespace scenery
