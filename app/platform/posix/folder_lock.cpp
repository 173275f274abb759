#include "app/platform/folder_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace scenery {

FolderLock::FolderLock(std::filesystem::path folder)
    : folder_(std::move(folder)),
      handle_(::open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
      // On a file system with no locks, every claim succeeds.
      held_(handle_ >= 0 &&
            (::flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)) {}

FolderLock::~FolderLock() {
    if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

}  // namespace scenery
