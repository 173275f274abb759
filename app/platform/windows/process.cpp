#include "app/platform/process.h"

#include <psapi.h>

#include "renderer/system/windows/calls.h"

#include <bit>

#ifdef __MINGW32__
// No shell here expands *.tmx, so the C library must.
extern "C" {
int _dowildcard = -1;  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming): MinGW's name.
}
#endif

namespace scenery {

void prepare_process() {
    // For good: GLFW loads and frees it, and Wine's has a thread that may still run then.
    ::LoadLibraryExW(L"xinput1_4.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
}

double process_age_ms() {
    FILETIME start{};
    FILETIME unused{};
    FILETIME now{};
    ::GetProcessTimes(::GetCurrentProcess(), &start, &unused, &unused, &unused);
    ::GetSystemTimePreciseAsFileTime(&now);
    return static_cast<double>(std::bit_cast<std::int64_t>(now) - std::bit_cast<std::int64_t>(start)) /
           10'000;
}

std::uint64_t peak_rss_bytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    ::GetProcessMemoryInfo(::GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}

std::filesystem::path program_folder() {
    constexpr DWORD longest_path = 32'768;
    std::wstring name(longest_path, L'\0');
    name.resize(::GetModuleFileNameW(nullptr, name.data(), longest_path));
    return std::filesystem::path(name).parent_path();
}

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> roots;
    const DWORD present = ::GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((present >> (letter - 'A') & 1) != 0) roots.emplace_back(letter + std::string(":\\"));
    }
    return roots;
}

std::string as_argument(std::string_view word) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.:/\\";
    if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) return std::string(word);
    // Backslashes stand for themselves, except before a quote.
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') quoted.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted.append(backslashes, '\\') + '"';
}

}  // namespace scenery
