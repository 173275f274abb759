#pragma once

namespace scenery {

// How the system asks a program to end: by a signal, or by Ctrl+C or closing its console. See stop_signals.h.

/// From now on a request is only noted.
void catch_stop_requests();
/// As if the terminal had gone.
void request_stop();
[[nodiscard]] bool is_stop_requested();
/// For one thread. Afterwards, output that nobody reads does not end the process.
void wait_for_stop_request();
/// Ends the process as the request would have.
[[noreturn]] void stop_as_requested();

}  // namespace scenery
