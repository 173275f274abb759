#include "app/platform/stop_signals.h"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <thread>
#include <utility>

#include "renderer/formats/safe_file.h"

namespace scenery {
namespace {

/// For a main thread that is stuck, as on a pipe that nobody reads.
constexpr std::chrono::seconds stop_patience{30};

std::atomic<int> stop_signal = 0;
sem_t stop_requested;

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

/// A signal handler.
void request_stop(int signal) {
    int none = 0;
    if (stop_signal.compare_exchange_strong(none, signal)) ::sem_post(&stop_requested);
}

void stop_when_requested() {
    while (::sem_wait(&stop_requested) != 0 && errno == EINTR) {
    }
    StopState& state = stop_state();
    std::unique_lock lock(state.mutex);
    state.changed.wait_for(lock, stop_patience, [&] { return !state.wrap_up || state.stoppable; });
    // Whoever read our output may have gone with the session.
    std::signal(SIGPIPE, SIG_IGN);
    try {
        if (state.wrap_up && state.stoppable) state.wrap_up(state.latest);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    abandon_unfinished_files();
    std::signal(stop_signal, SIG_DFL);
    std::raise(stop_signal);
    // The first process of a container does not die of its own signal.
    std::_Exit(128 + stop_signal);
}

/// Hands over to `stop_when_requested` for good, if a signal has come.
void yield_to_stop(std::unique_lock<std::mutex>& lock) {
    if (stop_signal == 0) return;
    stop_state().stoppable = true;
    stop_state().changed.notify_all();
    lock.unlock();
    while (true) ::pause();
}

void stop_if_guarded() {
    std::unique_lock lock(stop_state().mutex);
    if (stop_state().wrap_up) request_stop(SIGHUP);
    yield_to_stop(lock);
}

}  // namespace

void handle_stop_signals() {
    ::sem_init(&stop_requested, 0, 0);
    std::thread(stop_when_requested).detach();
    struct sigaction handling {};
    handling.sa_handler = request_stop;
    handling.sa_flags = SA_RESTART;
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        struct sigaction before {};
        ::sigaction(signal, nullptr, &before);
        if (before.sa_handler != SIG_IGN) ::sigaction(signal, &handling, nullptr);
    }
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
