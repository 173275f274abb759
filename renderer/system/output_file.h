#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>

namespace scenery {

/// A file as the system has it open for writing. All here throws `std::system_error`.
class OutputFile {
public:
    OutputFile() = default;
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    /// Opens `file` if it cannot be replaced: a device, a pipe or our own output. Otherwise returns false,
    /// or throws if it is read-only.
    bool open_in_place(const std::filesystem::path& file);
    /// Makes `file`, with the owner and permissions of `model` if that exists. False if the name is taken.
    bool create(const std::filesystem::path& file, const std::filesystem::path& model);

    void write(const void* bytes, std::size_t count) const;
    /// Safe from several threads at once.
    void write_at(std::uint64_t offset, const void* bytes, std::size_t count) const;
    /// Waits until all that was written is on the disk.
    void sync() const;
    void close();

private:
    std::intptr_t handle_ = -1;
};

/// Gives `file` the name `target`, in place of what had it. Whoever has that open goes on reading it.
void replace_file(const std::filesystem::path& file, const std::filesystem::path& target);

/// Asks that a closed file, or a folder's list of names, reach the disk. Never fails.
void sync_path(const std::filesystem::path& path);

[[nodiscard]] std::uint32_t process_id();

}  // namespace scenery
