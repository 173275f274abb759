#include "renderer/formats/file_stamp.h"

#include <chrono>

namespace scenery {

std::int64_t stamp_time_now() {
    return std::chrono::system_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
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
