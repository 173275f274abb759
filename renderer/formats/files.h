#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// The disk. What a scene names is read through its `FileSource`, as it may not be there.

namespace scenery {

/// Throws `Error` past `max_file_bytes`.
void check_file_size(const std::filesystem::path& file, std::uintmax_t bytes);

/// For a file that names others or is named by one. Throws `Error` if no path could be worked out between
/// them.
void check_reachable(const std::filesystem::path& file);

/// A whole file's bytes. Throws `Error` with the cause, also past `max_file_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& file);

/// As `read_file`, for a file that another names: a pipe or a device, which would never end, is refused.
[[nodiscard]] std::string read_ordinary_file(const std::filesystem::path& file);

/// What is in `folder`, by name; nothing if it cannot be read.
[[nodiscard]] std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);

/// From the root, and without `.` or `..`. Links are not followed.
[[nodiscard]] std::filesystem::path absolute_path(const std::filesystem::path& file);
/// The same with its links followed, as far as it exists.
[[nodiscard]] std::filesystem::path real_path(const std::filesystem::path& file);

/// The absolute path of a file that `named_in` calls `reference`. Backslashes count as slashes.
[[nodiscard]] std::filesystem::path resolve_reference(const std::filesystem::path& named_in,
                                                      std::string_view reference);

/// What `named_in` should call `file`: a relative path with forward slashes.
[[nodiscard]] std::string make_reference(const std::filesystem::path& named_in,
                                         const std::filesystem::path& file);

/// In any letter case. Each of `extensions` starts with its dot.
[[nodiscard]] bool has_extension(const std::filesystem::path& file,
                                 std::initializer_list<std::string_view> extensions);

/// For messages: relative to the working directory if it lies under it.
[[nodiscard]] std::string display_name(const std::filesystem::path& file);

}  // namespace scenery
