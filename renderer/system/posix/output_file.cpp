#include "renderer/system/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <optional>
#include <system_error>
#include <utility>

namespace scenery {
namespace {

[[noreturn]] void throw_errno() {
    throw std::system_error(errno, std::generic_category());
}

/// Nothing if there is no such file.
std::optional<struct stat> status_of(const std::filesystem::path& file) {
    struct stat status {};
    if (::stat(file.c_str(), &status) == 0) return status;
    if (errno != ENOENT) throw_errno();
    return std::nullopt;
}

/// Our own output, if it goes to this file, as it does for /dev/stdout: replacing it would lose the rest.
int standard_stream_of(const struct stat& file) {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat open {};
        if (::fstat(stream, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino)
            return stream;
    }
    return -1;
}

/// Calls `write_some(bytes done)` until `count` bytes are written.
template <typename WriteSome>
void write_fully(std::size_t count, const WriteSome& write_some) {
    for (std::size_t done = 0; done < count;) {
        const ssize_t written = write_some(done);
        if (written < 0 && errno != EINTR) throw_errno();
        if (written > 0) done += static_cast<std::size_t>(written);
    }
}

}  // namespace

OutputFile::~OutputFile() {
    if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

bool OutputFile::open_in_place(const std::filesystem::path& file) {
    const std::optional<struct stat> old = status_of(file);
    if (!old) return false;
    const int stream = standard_stream_of(*old);
    if (stream < 0 && S_ISREG(old->st_mode)) {
        if (::access(file.c_str(), W_OK) != 0) throw_errno();
        return false;
    }
    handle_ = stream >= 0 ? ::dup(stream) : ::open(file.c_str(), O_WRONLY | O_CLOEXEC);
    if (handle_ < 0) throw_errno();
    return true;
}

bool OutputFile::create(const std::filesystem::path& file, const std::filesystem::path& model) {
    const std::optional<struct stat> old = status_of(model);
    const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
    if (descriptor < 0 && errno == EEXIST) return false;
    if (descriptor < 0) throw_errno();
    handle_ = descriptor;
    if (old) {
        // Only root may give a file away, and some file systems have no modes: neither stops a save.
        [[maybe_unused]] const int kept_owner = ::fchown(descriptor, old->st_uid, old->st_gid);
        ::fchmod(descriptor, old->st_mode & 07777);
    }
    return true;
}

void OutputFile::write(const void* bytes, std::size_t count) const {
    write_fully(count, [&](std::size_t done) {
        return ::write(static_cast<int>(handle_), static_cast<const char*>(bytes) + done, count - done);
    });
}

void OutputFile::write_at(std::uint64_t offset, const void* bytes, std::size_t count) const {
    write_fully(count, [&](std::size_t done) {
        return ::pwrite(static_cast<int>(handle_), static_cast<const char*>(bytes) + done, count - done,
                        static_cast<off_t>(offset + done));
    });
}

void OutputFile::sync() const {
    if (::fsync(static_cast<int>(handle_)) != 0) throw_errno();
}

void OutputFile::close() {
    if (::close(static_cast<int>(std::exchange(handle_, -1))) != 0) throw_errno();
}

void replace_file(const std::filesystem::path& file, const std::filesystem::path& target) {
    if (::rename(file.c_str(), target.c_str()) != 0) throw_errno();
}

void sync_path(const std::filesystem::path& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    ::fsync(descriptor);
    ::close(descriptor);
}

std::uint32_t process_id() {
    return static_cast<std::uint32_t>(::getpid());
}

}  // namespace scenery
