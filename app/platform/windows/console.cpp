#include "app/platform/console.h"

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <cstdlib>

#include "renderer/system/windows/calls.h"

namespace scenery {
namespace {

bool has_left_console = false;

}  // namespace

void prepare_console() {
    for (std::FILE* stream : {stdout, stderr}) ::_setmode(::_fileno(stream), _O_BINARY);
    // The console outlives us.
    static const UINT code_page = ::GetConsoleOutputCP();
    if (code_page == 0 || !::SetConsoleOutputCP(CP_UTF8)) return;
    std::atexit([] { ::SetConsoleOutputCP(code_page); });
}

void close_own_console() {
    DWORD only_process = 0;
    if (!errors_go_to_terminal() || ::GetConsoleProcessList(&only_process, 1) != 1) return;
    // Windows closes the console's handles and uses their numbers again, perhaps for a file that is being
    // saved.
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (::_isatty(::_fileno(stream)) && !std::freopen("NUL", "r+", stream)) return;
    }
    has_left_console = ::FreeConsole() != 0;
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE})
        ::SetStdHandle(stream, nullptr);
}

void write_to_errors(std::string_view text) {
    if (errors_go_to_terminal()) {
        // The C library would send a character's bytes one by one.
        const std::wstring wide = wide_text(text);
        DWORD written = 0;
        ::WriteConsoleW(::GetStdHandle(STD_ERROR_HANDLE), wide.data(), static_cast<DWORD>(wide.size()),
                        &written, nullptr);
    } else {
        std::fwrite(text.data(), 1, text.size(), stderr);
        std::fflush(stderr);
    }
}

void show_fatal_error(std::string_view text) {
    if (has_left_console) {
        ::MessageBoxW(nullptr, wide_text(text).c_str(), L"Scenery", MB_ICONERROR);
    } else {
        write_to_errors(text);
    }
}

bool errors_go_to_terminal() {
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

}  // namespace scenery
