#pragma once

#include <filesystem>
#include <vector>

namespace scenery {

/// Newest first, without those that are gone. A list that cannot be read is empty.
[[nodiscard]] std::vector<std::filesystem::path> read_recent_files(const std::filesystem::path& state_folder);

/// Puts `file` first in the stored list, which other windows add to as well, and returns the list.
std::vector<std::filesystem::path> add_recent_file(const std::filesystem::path& state_folder,
                                                   const std::filesystem::path& file);

}  // namespace scenery
