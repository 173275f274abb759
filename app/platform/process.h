#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace scenery {

/// At the start, before any window opens.
void prepare_process();

/// Milliseconds since this process started.
[[nodiscard]] double process_age_ms();

/// The most memory that this process has had resident.
[[nodiscard]] std::uint64_t peak_rss_bytes();

/// Where this program's own file is.
[[nodiscard]] std::filesystem::path program_folder();

/// The roots that cannot be reached by going up from a folder.
[[nodiscard]] std::vector<std::filesystem::path> drives();

/// `word` as it must be written in this system's command lines.
[[nodiscard]] std::string as_argument(std::string_view word);

}  // namespace scenery
