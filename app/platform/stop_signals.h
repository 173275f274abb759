#pragma once

#include <scenery/stats.h>

#include <functional>

// Ends the program in good order on SIGTERM, SIGINT or SIGHUP, or Windows's like. All of this is for the main
// thread only.

namespace scenery {

/// From now on such a signal removes the temporary files before it ends the process. One that is ignored, as
/// under `nohup`, stays ignored.
void handle_stop_signals();

/// While this lives, a signal waits for a `Stoppable`, and then has another thread run `wrap_up` with the
/// latest counters. So does `exit`, which Xlib calls when the display goes away. One at a time.
class StopGuard {
public:
    explicit StopGuard(std::function<void(const Stats&)> wrap_up);
    ~StopGuard();
    StopGuard(const StopGuard&) = delete;
    StopGuard& operator=(const StopGuard&) = delete;
};

/// While this lives, the main thread changes nothing that a `StopGuard` reads, so a long wait or a slow frame
/// does not hold up a stop. If one has begun, the destructor never returns.
class Stoppable {
public:
    explicit Stoppable(const Stats& latest);
    ~Stoppable();
    Stoppable(const Stoppable&) = delete;
    Stoppable& operator=(const Stoppable&) = delete;

private:
    bool nested_ = false;
};

}  // namespace scenery
