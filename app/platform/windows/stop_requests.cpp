#include "app/platform/stop_requests.h"

#include <cstdlib>

#include "renderer/system/windows/calls.h"

namespace scenery {
namespace {

HANDLE stop_requested() {
    static HANDLE event = ::CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

/// Runs on a thread of its own. Windows may end the process as soon as it returns.
BOOL WINAPI note_console_event(DWORD /*event*/) {
    request_stop();
    ::Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void catch_stop_requests() {
    ::SetConsoleCtrlHandler(note_console_event, TRUE);
}

void request_stop() {
    ::SetEvent(stop_requested());
}

bool is_stop_requested() {
    return ::WaitForSingleObject(stop_requested(), 0) == WAIT_OBJECT_0;
}

void wait_for_stop_request() {
    ::WaitForSingleObject(stop_requested(), INFINITE);
}

void stop_as_requested() {
    // Not `exit`, which would wait for the graphics driver and for threads that never go on.
    ::TerminateProcess(::GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
    std::abort();
}

}  // namespace scenery
