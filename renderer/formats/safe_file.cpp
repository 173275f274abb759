#include "renderer/formats/safe_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <scenery/error.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <mutex>
#include <ranges>
#include <set>
#include <utility>

#include "renderer/formats/files.h"

namespace scenery {
namespace {

struct UnfinishedFiles {
    std::mutex mutex;
    std::set<std::filesystem::path> paths;
};

/// Never destroyed, since other threads may still be writing while the process exits.
UnfinishedFiles& unfinished_files() {
    static auto* const files = new UnfinishedFiles;
    return *files;
}

void sync_path(const std::filesystem::path& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    ::fsync(descriptor);
    ::close(descriptor);
}

/// Unlike `canonical`, also follows a link to a file that does not exist yet.
std::filesystem::path follow_links(std::filesystem::path file) {
    std::error_code error;
    for (int hops = 0; hops < 40 && std::filesystem::is_symlink(file, error); ++hops) {
        file = file.parent_path() / std::filesystem::read_symlink(file, error);
    }
    return file;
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

/// Calls `write_some(bytes done)` until `count` bytes are written; false on an error.
template <typename WriteSome>
bool write_fully(std::size_t count, const WriteSome& write_some) {
    for (std::size_t done = 0; done < count;) {
        const ssize_t written = write_some(done);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += static_cast<std::size_t>(written);
    }
    return true;
}

}  // namespace

SafeFile::SafeFile(const std::filesystem::path& file) : named_(file), target_(follow_links(file)) {
    struct stat old {};
    const bool exists = ::stat(file.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) fail();
    if (const int stream = exists ? standard_stream_of(old) : -1;
        stream >= 0 || (exists && !S_ISREG(old.st_mode))) {
        descriptor_ = stream >= 0 ? ::dup(stream) : ::open(file.c_str(), O_WRONLY | O_CLOEXEC);
        if (descriptor_ < 0) fail();
        return;
    }
    if (exists && ::access(file.c_str(), W_OK) != 0) fail();

    const std::scoped_lock lock(unfinished_files().mutex);
    static unsigned files_made = 0;
    do {
        temporary_ = target_.parent_path() / fmt::format(".scenery-{}-{}.tmp", ::getpid(), files_made++);
        descriptor_ =
            ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    } while (descriptor_ < 0 && errno == EEXIST);
    if (descriptor_ < 0) fail();
    unfinished_files().paths.insert(temporary_);
    if (exists) {
        // Only root may give a file away, and some file systems have no modes: neither stops a save.
        [[maybe_unused]] const int kept_owner = ::fchown(descriptor_, old.st_uid, old.st_gid);
        ::fchmod(descriptor_, old.st_mode & 07777);
    }
}

SafeFile::~SafeFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
    if (temporary_.empty()) return;
    const std::scoped_lock lock(unfinished_files().mutex);
    ::unlink(temporary_.c_str());
    unfinished_files().paths.erase(temporary_);
}

void SafeFile::write(const void* bytes, std::size_t count) {
    const auto write_some = [&](std::size_t done) {
        return ::write(descriptor_, static_cast<const char*>(bytes) + done, count - done);
    };
    if (!write_fully(count, write_some)) fail();
}

void SafeFile::write_at(std::uint64_t offset, const void* bytes, std::size_t count) const {
    const auto write_some = [&](std::size_t done) {
        return ::pwrite(descriptor_, static_cast<const char*>(bytes) + done, count - done,
                        static_cast<off_t>(offset + done));
    };
    if (!write_fully(count, write_some)) fail();
}

void SafeFile::sync() const {
    if (!temporary_.empty() && ::fsync(descriptor_) != 0) fail();
}

std::filesystem::path SafeFile::keep_old_file(std::string_view label) const {
    // So that the process does not end on half a copy.
    const std::scoped_lock lock(unfinished_files().mutex);
    for (unsigned number = 1;; ++number) {
        std::filesystem::path copy = target_;
        copy.replace_extension(fmt::format(".{}-{}{}", label, number, target_.extension().string()));
        std::error_code error;
        if (std::filesystem::exists(std::filesystem::symlink_status(copy, error))) continue;
        if (std::filesystem::copy_file(target_, copy, error)) {
            sync_path(copy);
            return copy;
        }
        if (error == std::errc::file_exists) continue;
        ::unlink(copy.c_str());
        throw Error(display_name(named_), "",
                    fmt::format("cannot write the file: {}, while keeping its other version as {}",
                                error.message(), display_name(copy)));
    }
}

void SafeFile::commit() {
    sync();
    if (::close(std::exchange(descriptor_, -1)) != 0) fail();
    if (temporary_.empty()) return;
    {
        const std::scoped_lock lock(unfinished_files().mutex);
        if (::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
        unfinished_files().paths.erase(std::exchange(temporary_, {}));
    }
    // The new file is in place, so a folder that cannot be synced is no reason to report a failure.
    sync_path(target_.parent_path() / ".");
}

void SafeFile::fail() const {
    const std::string cause = std::generic_category().message(errno);
    throw Error(display_name(named_), "", "cannot write the file: " + cause);
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
    SafeFile out(file);
    out.write(bytes.data(), bytes.size());
    out.commit();
}

NewFiles::~NewFiles() {
    for (const std::filesystem::path& path : paths_ | std::views::reverse) std::remove(path.c_str());
    stop_tracking();
}

void NewFiles::add(const std::filesystem::path& path) {
    const std::scoped_lock lock(unfinished_files().mutex);
    unfinished_files().paths.insert(paths_.emplace_back(path));
}

void NewFiles::commit_with(SafeFile& main) {
    main.sync();
    // A stop from here on may leave files over, but never the main file without them.
    stop_tracking();
    main.commit();
    paths_.clear();
}

void NewFiles::stop_tracking() const {
    const std::scoped_lock lock(unfinished_files().mutex);
    for (const std::filesystem::path& path : paths_) unfinished_files().paths.erase(path);
}

void abandon_unfinished_files() {
    unfinished_files().mutex.lock();
    // Backwards, so that a folder comes after what is in it.
    for (const std::filesystem::path& path : unfinished_files().paths | std::views::reverse)
        std::remove(path.c_str());
}

}  // namespace scenery
