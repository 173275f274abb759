#include "app/platform/file_stamp.h"

#include <sys/stat.h>

namespace scenery {

FileStamp stamp_of(const std::filesystem::path& file) {
    struct stat status {};
    if (::stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
    // Not the time of modification, which `cp -p` and `rsync` set back.
    return {status.st_ino, status.st_size, status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec};
}

}  // namespace scenery
