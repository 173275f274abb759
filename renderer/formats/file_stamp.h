#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>

namespace scenery {

/// Changes whenever the file at a path is written, replaced, made or deleted. Comparing stamps by path,
/// unlike watching a handle, survives an editor that saves by renaming, and works on network drives.
struct FileStamp {
    std::uint64_t inode = 0;
    std::int64_t size = -1;
    std::int64_t modified = 0;  ///< Nanoseconds.

    bool operator==(const FileStamp&) const = default;
};

/// Follows links. A missing file has the default stamp.
[[nodiscard]] FileStamp stamp_of(const std::filesystem::path& file);

using FileSet = std::set<std::filesystem::path>;
using FileStamps = std::map<std::filesystem::path, FileStamp>;

/// The same files, as they are now.
[[nodiscard]] FileStamps stamped_anew(FileStamps stamps);
/// `before` has all the files of `now`.
[[nodiscard]] FileSet files_that_differ(const FileStamps& now, const FileStamps& before);

}  // namespace scenery
