#include "app/platform/process.h"

#include <chrono>
#include <csignal>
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

void prepare_process() {
    // If our parent had it ignored, we could not learn how a child ends.
    std::signal(SIGCHLD, SIG_DFL);
}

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

std::filesystem::path program_folder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

std::vector<std::filesystem::path> drives() {
    return {};
}

std::string as_argument(std::string_view word) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/";
    if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) return std::string(word);
    std::string quoted = "'";
    for (const char letter : word)
        quoted += letter == '\'' ? std::string_view(R"('\'')") : std::string_view(&letter, 1);
    return quoted + '\'';
}

}  // namespace scenery
