#include "renderer/system/disk.h"

#include <sys/stat.h>

#include <fstream>

namespace scenery {

FileStamp stamp_of(const std::filesystem::path& file) {
    struct stat status {};
    if (::stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
    // Not the time of modification, which `cp -p` and `rsync` set back.
    return {status.st_ino, status.st_size, status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec};
}

std::FILE* open_to_read(const std::filesystem::path& file) {
    return std::fopen(file.c_str(), "rb");
}

std::unique_ptr<std::istream> open_stream_to_read(const std::filesystem::path& file) {
    auto stream = std::make_unique<std::ifstream>(file, std::ios::binary);
    if (!*stream) return nullptr;
    return stream;
}

std::filesystem::path canonical_path(const std::filesystem::path& file, std::error_code& error) {
    return std::filesystem::weakly_canonical(file, error);
}

std::filesystem::path follow_links(std::filesystem::path file) {
    for (int hops = 0; hops < 40 && std::filesystem::is_symlink(file); ++hops)
        file = file.parent_path() / std::filesystem::read_symlink(file);
    return file;
}

std::vector<std::filesystem::path> folder_entries(const std::filesystem::path& folder,
                                                  std::error_code& error) {
    std::vector<std::filesystem::path> entries;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        entries.push_back(entry->path());
    return entries;
}

std::filesystem::file_time_type time_written(const std::filesystem::path& file) {
    std::error_code gone;
    return std::filesystem::last_write_time(file, gone);
}

std::filesystem::path path_of_text(std::string_view text) {
    return text;
}

bool needs_drive_letter(const std::filesystem::path& /*file*/) {
    return false;
}

}  // namespace scenery
