#include "app/platform/process.h"

#include <unistd.h>

#include <chrono>
#include <ctime>
#include <fstream>
#include <string>

namespace scenery {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// The processor time used before this point went on loading the program.
const auto process_start = std::chrono::steady_clock::now() -
                           Milliseconds(1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC);

}  // namespace

double process_age_ms() {
    return Milliseconds(std::chrono::steady_clock::now() - process_start).count();
}

std::uint64_t peak_rss_bytes() {
    // Not getrusage, whose figure starts from the parent's.
    std::ifstream status("/proc/self/status");
    std::uint64_t kib = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:") status >> kib;
    }
    return kib * 1024;
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace scenery
