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

std::filesystem::path path_of_text(std::string_view text) {
    return text;
}

bool needs_drive_letter(const std::filesystem::path& /*file*/) {
    return false;
}

}  // namespace scenery
