#include "renderer/formats/file_stamp.h"

#include <sys/stat.h>

namespace scenery {

FileStamp stamp_of(const std::filesystem::path& file) {
    struct stat status {};
    if (::stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
    // Not the time of modification, which `cp -p` and `rsync` set back.
    return {status.st_ino, status.st_size, status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec};
}

FileStamps stamped_anew(FileStamps stamps) {
    for (auto& [file, stamp] : stamps) stamp = stamp_of(file);
    return stamps;
}

FileSet files_that_differ(const FileStamps& now, const FileStamps& before) {
    FileSet files;
    for (const auto& [file, stamp] : now) {
        if (stamp != before.at(file)) files.insert(file);
    }
    return files;
}

}  // namespace scenery
