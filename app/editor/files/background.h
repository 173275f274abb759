#pragma once

#include <chrono>
#include <future>

namespace scenery {

/// How often to look whether work on another thread is done. Seconds.
inline constexpr double background_poll = 0.02;

template <typename Result>
[[nodiscard]] bool is_done(const std::future<Result>& work) {
    return work.valid() && work.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace scenery
