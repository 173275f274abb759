#include "app/platform/stop_signals.h"

#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

#include "app/platform/console.h"
#include "app/platform/stop_requests.h"
#include "renderer/formats/safe_file.h"

namespace scenery {
namespace {

/// For a main thread that is stuck, as on a pipe that nobody reads.
constexpr std::chrono::seconds stop_patience{30};

struct StopState {
    std::mutex mutex;
    std::condition_variable changed;
    std::function<void(const Stats&)> wrap_up;
    Stats latest;
    bool stoppable = false;
};

/// Never destroyed, since it is needed while the process exits.
StopState& stop_state() {
    static auto* const state = new StopState;
    return *state;
}

void stop_when_requested() {
    wait_for_stop_request();
    StopState& state = stop_state();
    std::unique_lock lock(state.mutex);
    state.changed.wait_for(lock, stop_patience, [&] { return !state.wrap_up || state.stoppable; });
    try {
        if (state.wrap_up && state.stoppable) state.wrap_up(state.latest);
    } catch (const std::exception& error) {
        write_to_errors(error.what() + std::string("\n"));
    }
    abandon_unfinished_files();
    stop_as_requested();
}

/// Hands over to `stop_when_requested` for good, if a signal has come.
void yield_to_stop(std::unique_lock<std::mutex>& lock) {
    if (!is_stop_requested()) return;
    stop_state().stoppable = true;
    stop_state().changed.notify_all();
    lock.unlock();
    while (true) std::this_thread::sleep_for(stop_patience);
}

void stop_if_guarded() {
    std::unique_lock lock(stop_state().mutex);
    if (stop_state().wrap_up) request_stop();
    yield_to_stop(lock);
}

}  // namespace

void handle_stop_signals() {
    catch_stop_requests();
    std::thread(stop_when_requested).detach();
}

StopGuard::StopGuard(std::function<void(const Stats&)> wrap_up) {
    // This late, so that it runs before the graphics driver's own.
    std::atexit(stop_if_guarded);
    const std::scoped_lock lock(stop_state().mutex);
    stop_state().wrap_up = std::move(wrap_up);
}

StopGuard::~StopGuard() {
    std::unique_lock lock(stop_state().mutex);
    yield_to_stop(lock);
    stop_state().wrap_up = nullptr;
    stop_state().changed.notify_all();
}

Stoppable::Stoppable(const Stats& latest) {
    std::unique_lock lock(stop_state().mutex);
    stop_state().latest = latest;
    nested_ = std::exchange(stop_state().stoppable, true);
    yield_to_stop(lock);
}

Stoppable::~Stoppable() {
    std::unique_lock lock(stop_state().mutex);
    yield_to_stop(lock);
    stop_state().stoppable = nested_;
}

}  // namespace scenery
