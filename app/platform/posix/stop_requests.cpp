#include "app/platform/stop_requests.h"

#include <semaphore.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace scenery {
namespace {

std::atomic<int> stop_signal = 0;
sem_t stop_requested;

/// A signal handler.
void note_signal(int signal) {
    int none = 0;
    if (stop_signal.compare_exchange_strong(none, signal)) ::sem_post(&stop_requested);
}

}  // namespace

void catch_stop_requests() {
    ::sem_init(&stop_requested, 0, 0);
    struct sigaction handling {};
    handling.sa_handler = note_signal;
    handling.sa_flags = SA_RESTART;
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        struct sigaction before {};
        ::sigaction(signal, nullptr, &before);
        if (before.sa_handler != SIG_IGN) ::sigaction(signal, &handling, nullptr);
    }
}

void request_stop() {
    note_signal(SIGHUP);
}

bool is_stop_requested() {
    return stop_signal != 0;
}

void wait_for_stop_request() {
    while (::sem_wait(&stop_requested) != 0 && errno == EINTR) {
    }
    std::signal(SIGPIPE, SIG_IGN);
}

void stop_as_requested() {
    std::signal(stop_signal, SIG_DFL);
    std::raise(stop_signal);
    // The first process of a container does not die of its own signal.
    std::_Exit(128 + stop_signal);
}

}  // namespace scenery
