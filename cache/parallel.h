#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <list>

#include "cache/worker_pool.h"

namespace scenery {

/// Calls `work(i)` for each i below `count`, on this thread and on the cores that other such loops leave
/// free. Rethrows a failure once every thread has ended.
template <typename Work>
void for_each_in_parallel(std::size_t count, const Work& work, std::size_t most_threads = SIZE_MAX,
                          WorkerPool& pool = WorkerPool::shared()) {
    std::atomic<std::size_t> next = 0;
    const auto take_work = [&] {
        for (std::size_t i = next++; i < count; i = next++) work(i);
    };
    const std::size_t threads = std::min({pool.width(Lane::helper) + 1, count, most_threads});
    std::list<Job<void>> helpers;
    for (std::size_t i = 1; i < threads; ++i) helpers.emplace_back(Lane::helper, take_work, pool);
    take_work();
    for (Job<void>& helper : helpers) helper.get();
}

}  // namespace scenery
