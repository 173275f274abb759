#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <future>
#include <thread>
#include <vector>

namespace scenery {

/// Calls `work(i)` for each i below `count`, on all cores. Rethrows a failure once every thread has ended.
template <typename Work>
void for_each_in_parallel(std::size_t count, const Work& work, std::size_t most_threads = SIZE_MAX) {
    std::atomic<std::size_t> next = 0;
    const auto take_work = [&] {
        for (std::size_t i = next++; i < count; i = next++) work(i);
    };
    const std::size_t threads =
        std::min({std::size_t{std::thread::hardware_concurrency()}, count, most_threads});
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < threads; ++i) others.push_back(std::async(std::launch::async, take_work));
    take_work();
    for (std::future<void>& other : others) other.get();
}

}  // namespace scenery
