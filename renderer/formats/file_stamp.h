#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>

#include "renderer/system/disk.h"

namespace scenery {

/// The time that a stamp made now would have, or a clock tick more.
[[nodiscard]] std::int64_t stamp_time_now();

using FileSet = std::set<std::filesystem::path>;
using FileStamps = std::map<std::filesystem::path, FileStamp>;

/// The same files, as they are now.
[[nodiscard]] FileStamps stamped_anew(FileStamps stamps);
/// `before` has all the files of `now`.
[[nodiscard]] FileSet files_that_differ(const FileStamps& now, const FileStamps& before);

}  // namespace scenery
