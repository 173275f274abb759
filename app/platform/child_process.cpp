#include "app/platform/child_process.h"

#include <fmt/format.h>

#include <array>

namespace scenery {

std::string ChildProcess::with_last_words(const std::string& how, std::FILE* errors) {
    constexpr std::size_t most_lines = 3;
    if (std::fseek(errors, 0, SEEK_SET) != 0) return how;
    std::vector<std::string> lines;
    for (std::array<char, 400> line{}; std::fgets(line.data(), line.size(), errors);) {
        if (lines.size() == most_lines) lines.erase(lines.begin());
        std::string& text = lines.emplace_back(line.data());
        text.erase(text.find_last_not_of("\r\n ") + 1);
    }
    return lines.empty() ? how : fmt::format("{}: {}", how, fmt::join(lines, "; "));
}

}  // namespace scenery
