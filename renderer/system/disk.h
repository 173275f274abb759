#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <istream>
#include <memory>
#include <string_view>
#include <system_error>
#include <vector>

namespace scenery {

/// Changes whenever the file at a path is written, replaced, made or deleted. Comparing stamps by path,
/// unlike watching a handle, survives an editor that saves by renaming, and works on network drives.
struct FileStamp {
    std::uint64_t inode = 0;
    std::int64_t size = -1;
    std::int64_t modified = 0;  ///< Nanoseconds on the system clock.

    bool operator==(const FileStamp&) const = default;
};

/// Follows links. A missing file has the default stamp.
[[nodiscard]] FileStamp stamp_of(const std::filesystem::path& file);

// Each opens a file so that others may still replace it. Null on failure, with the cause in `errno`.
[[nodiscard]] std::FILE* open_to_read(const std::filesystem::path& file);
[[nodiscard]] std::unique_ptr<std::istream> open_stream_to_read(const std::filesystem::path& file);

/// As `weakly_canonical`, and in the disk's own letter case where that makes no difference.
[[nodiscard]] std::filesystem::path canonical_path(const std::filesystem::path& file, std::error_code& error);

/// The file that a save to `file` must replace, also where a link leads to none yet. Throws
/// `std::system_error`.
[[nodiscard]] std::filesystem::path follow_links(std::filesystem::path file);

/// What is in `folder`, in no order.
[[nodiscard]] std::vector<std::filesystem::path> folder_entries(const std::filesystem::path& folder,
                                                                std::error_code& error);

/// Of a file or a folder, as finely as the disk has it. Good only for telling a change; one value if it is
/// gone.
[[nodiscard]] std::filesystem::file_time_type time_written(const std::filesystem::path& file);

/// Never throws: on a system whose names are Unicode, bytes that are not UTF-8 name a missing file.
[[nodiscard]] std::filesystem::path path_of_text(std::string_view text);

/// Whether it, or the working folder that it is in, starts at a server's name, in a build whose
/// `std::filesystem` would lose that.
[[nodiscard]] bool needs_drive_letter(const std::filesystem::path& file);

}  // namespace scenery
