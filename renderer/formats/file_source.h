#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace scenery {

struct FileReader;

/// Where a scene's files come from: the disk, or a game's `FileReader`. The calls are those of files.h. A
/// reader's paths are its own names, which stay relative, and no call looks at the disk for them. Safe from
/// several threads at once.
class FileSource {
public:
    FileSource() = default;
    /// Null means the disk.
    explicit FileSource(std::shared_ptr<const FileReader> reader) : reader_(std::move(reader)) {}
    /// Calls `reader` one call at a time. Throws `Error` if it has no `read`.
    [[nodiscard]] static FileSource through(FileReader reader);

    [[nodiscard]] const std::shared_ptr<const FileReader>& reader() const { return reader_; }
    [[nodiscard]] bool is_disk() const { return !reader_; }
    /// If not, every folder seems empty, and nothing seems to exist.
    [[nodiscard]] bool can_list() const;

    [[nodiscard]] std::string read(const std::filesystem::path& file) const;
    [[nodiscard]] std::string read_ordinary(const std::filesystem::path& file) const;
    [[nodiscard]] std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const;
    [[nodiscard]] bool exists(const std::filesystem::path& file) const;
    [[nodiscard]] bool is_file(const std::filesystem::path& file) const;
    /// Not a link to one.
    [[nodiscard]] bool is_folder(const std::filesystem::path& file) const;

    [[nodiscard]] std::filesystem::path absolute(const std::filesystem::path& file) const;
    [[nodiscard]] std::filesystem::path real(const std::filesystem::path& file) const;
    [[nodiscard]] std::filesystem::path resolve(const std::filesystem::path& named_in,
                                                std::string_view reference) const;
    [[nodiscard]] std::filesystem::path folder_of(const std::filesystem::path& file) const {
        return resolve(file, ".").parent_path();
    }
    [[nodiscard]] std::string reference(const std::filesystem::path& named_in,
                                        const std::filesystem::path& file) const;

private:
    std::shared_ptr<const FileReader> reader_;
};

}  // namespace scenery
