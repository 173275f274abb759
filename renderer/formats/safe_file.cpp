#include "renderer/formats/safe_file.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <mutex>
#include <ranges>
#include <set>
#include <utility>

#include "renderer/formats/files.h"
#include "renderer/system/disk.h"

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

void remove_quietly(const std::filesystem::path& path) {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
}

/// Needs the lock of the unfinished files.
std::filesystem::path next_temporary_beside(const std::filesystem::path& file) {
    static unsigned files_made = 0;
    return file.parent_path() / fmt::format(".scenery-{}-{}.tmp", process_id(), files_made++);
}

}  // namespace

template <typename Call>
void SafeFile::attempt(const Call& call) const {
    try {
        call();
    } catch (const std::system_error& error) {
        throw Error(display_name(named_), "", "cannot write the file: " + error.code().message());
    }
}

SafeFile::SafeFile(const std::filesystem::path& file) : named_(file), target_(file) {
    attempt([&] {
        if (output_.open_in_place(file)) return;
        target_ = follow_links(file);
        const std::scoped_lock lock(unfinished_files().mutex);
        do {
            temporary_ = next_temporary_beside(target_);
        } while (!output_.create(temporary_, file));
        unfinished_files().paths.insert(temporary_);
    });
}

SafeFile::~SafeFile() {
    if (temporary_.empty()) return;
    const std::scoped_lock lock(unfinished_files().mutex);
    remove_quietly(temporary_);
    unfinished_files().paths.erase(temporary_);
}

void SafeFile::write(const void* bytes, std::size_t count) {
    attempt([&] { output_.write(bytes, count); });
}

void SafeFile::write_at(std::uint64_t offset, const void* bytes, std::size_t count) const {
    attempt([&] { output_.write_at(offset, bytes, count); });
}

void SafeFile::sync() const {
    if (!temporary_.empty()) attempt([&] { output_.sync(); });
}

std::filesystem::path SafeFile::keep_old_file(std::string_view label) const {
    // So that the process does not end on half a copy.
    const std::scoped_lock lock(unfinished_files().mutex);
    const std::filesystem::path unfinished = next_temporary_beside(target_);
    std::filesystem::path copy = target_;
    try {
        for (unsigned number = 1; number == 1 || exists(std::filesystem::symlink_status(copy)); ++number) {
            copy = target_;
            copy.replace_extension(fmt::format(".{}-{}{}", label, number, target_.extension().string()));
        }
        remove_quietly(unfinished);
        std::filesystem::copy_file(target_, unfinished);
        sync_path(unfinished);
        replace_file(unfinished, copy);
        return copy;
    } catch (const std::system_error& error) {
        remove_quietly(unfinished);
        throw Error(display_name(named_), "",
                    fmt::format("cannot write the file: {}, while keeping its other version as {}",
                                error.code().message(), display_name(copy)));
    }
}

void SafeFile::commit() {
    sync();
    attempt([&] { output_.close(); });
    if (temporary_.empty()) return;
    {
        const std::scoped_lock lock(unfinished_files().mutex);
        attempt([&] { replace_file(temporary_, target_); });
        unfinished_files().paths.erase(std::exchange(temporary_, {}));
    }
    // The new file is in place, so a folder that cannot be synced is no reason to report a failure.
    sync_path(target_.parent_path() / ".");
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
    SafeFile out(file);
    out.write(bytes.data(), bytes.size());
    out.commit();
}

NewFiles::~NewFiles() {
    for (const std::filesystem::path& path : paths_ | std::views::reverse) remove_quietly(path);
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
        remove_quietly(path);
}

}  // namespace scenery
