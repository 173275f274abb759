#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

#include "renderer/system/output_file.h"

namespace scenery {

/// Writes a file wholly or not at all: into a temporary file beside it, which `commit` syncs and renames.
/// It follows a symbolic link and keeps the old file's POSIX permissions. A device or a pipe is written
/// directly. Every failure throws `Error` with the cause.
class SafeFile {
public:
    explicit SafeFile(const std::filesystem::path& file);
    /// Without `commit`, leaves the old file as it was.
    ~SafeFile();
    SafeFile(const SafeFile&) = delete;
    SafeFile& operator=(const SafeFile&) = delete;

    void write(const void* bytes, std::size_t count);
    /// Safe from several threads at once.
    void write_at(std::uint64_t offset, const void* bytes, std::size_t count) const;
    /// Waits until all that was written is on the disk.
    void sync() const;
    /// Copies the file that `commit` will replace to `NAME.label-N.EXT` beside it, for the first N that is
    /// free.
    [[nodiscard]] std::filesystem::path keep_old_file(std::string_view label) const;
    void commit();

    /// Where the bytes are until `commit`; empty if they go straight to a device, a pipe or our own output.
    [[nodiscard]] const std::filesystem::path& temporary() const { return temporary_; }

private:
    /// Gives what the system says as an `Error` of this file.
    template <typename Call>
    void attempt(const Call& call) const;

    std::filesystem::path named_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    OutputFile output_;
};

void write_file(const std::filesystem::path& file, std::string_view bytes);

/// New files and folders that are of use only with one main file. They are removed unless that is committed.
class NewFiles {
public:
    NewFiles() = default;
    ~NewFiles();
    NewFiles(const NewFiles&) = delete;
    NewFiles& operator=(const NewFiles&) = delete;

    /// Call it before making the file. A folder goes only if it is empty.
    void add(const std::filesystem::path& path);
    void commit_with(SafeFile& main);

private:
    void stop_tracking() const;

    std::vector<std::filesystem::path> paths_;
};

/// For a process that is about to end: removes every temporary file. A thread that goes on to make, commit
/// or drop a `SafeFile` then waits for good. Not for a signal handler.
void abandon_unfinished_files();

}  // namespace scenery
