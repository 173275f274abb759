#include "renderer/system/output_file.h"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <thread>
#include <utility>
#include <vector>

#include "renderer/system/windows/calls.h"

namespace scenery {
namespace {

HANDLE as_handle(std::intptr_t handle) {
    return reinterpret_cast<HANDLE>(handle);
}

/// Calls `write_some(bytes done, bytes to write, &written)` until `count` bytes are written.
template <typename WriteSome>
void write_fully(std::size_t count, const WriteSome& write_some) {
    constexpr std::size_t most_at_once = 16 << 20;
    for (std::size_t done = 0; done < count;) {
        DWORD written = 0;
        if (!write_some(done, static_cast<DWORD>(std::min(count - done, most_at_once)), &written))
            throw_last_error();
        done += written;
    }
}

/// NTFS can do this in one step even while the target is open, if its readers allow it.
bool rename_over_open_file(const std::filesystem::path& file, const std::filesystem::path& target) {
    // FileRenameInfoEx, and its flags for replacing with POSIX's semantics, which older headers lack.
    constexpr auto request = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
    constexpr DWORD flags = 1 | 2;
    const std::wstring name = std::filesystem::absolute(target).native();
    const std::size_t name_bytes = name.size() * sizeof(wchar_t);
    std::vector<std::byte> bytes(sizeof(FILE_RENAME_INFO) + name_bytes);
    std::memcpy(bytes.data(), &flags, sizeof flags);
    std::memcpy(&bytes[offsetof(FILE_RENAME_INFO, FileName)], name.data(), name_bytes);
    reinterpret_cast<FILE_RENAME_INFO*>(bytes.data())->FileNameLength = static_cast<DWORD>(name_bytes);
    const Handle handle = open_shared(file, DELETE);
    return handle && ::SetFileInformationByHandle(handle.get(), request, bytes.data(),
                                                  static_cast<DWORD>(bytes.size()));
}

/// On other file systems an open file can only be moved aside, so a crash between the steps leaves both
/// versions under other names.
bool move_open_file_aside(const std::filesystem::path& file, const std::filesystem::path& target) {
    const std::filesystem::path aside = std::filesystem::path(file).replace_extension(".old");
    if (!::MoveFileExW(target.c_str(), aside.c_str(), 0)) return false;
    if (::MoveFileExW(file.c_str(), target.c_str(), MOVEFILE_WRITE_THROUGH)) {
        ::DeleteFileW(aside.c_str());
        return true;
    }
    const DWORD cause = ::GetLastError();
    ::MoveFileExW(aside.c_str(), target.c_str(), 0);
    ::SetLastError(cause);
    return false;
}

bool is_held_open() {
    return ::GetLastError() == ERROR_SHARING_VIOLATION || ::GetLastError() == ERROR_ACCESS_DENIED;
}

/// Says what Windows's own "Access is denied" leaves out.
class HeldOpen final : public std::error_category {
public:
    [[nodiscard]] const char* name() const noexcept override { return "held open"; }
    [[nodiscard]] std::string message(int /*code*/) const override {
        return "another program has it open, and does not let it be replaced; close it there, or save under "
               "another name";
    }
};

}  // namespace

OutputFile::~OutputFile() {
    if (handle_ != -1) ::CloseHandle(as_handle(handle_));
}

bool OutputFile::open_in_place(const std::filesystem::path& file) {
    Handle handle;
    if (file == "/dev/stdout" || file == "/dev/stderr") {
        HANDLE copy = nullptr;
        if (!::DuplicateHandle(::GetCurrentProcess(),
                               ::GetStdHandle(file == "/dev/stdout" ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE),
                               ::GetCurrentProcess(), &copy, 0, FALSE, DUPLICATE_SAME_ACCESS))
            throw_last_error();
        handle.reset(copy);
    } else if (std::error_code ignored; std::filesystem::is_directory(file, ignored)) {
        throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    } else {
        handle = open_shared(file, GENERIC_WRITE);
        if (!handle && ::GetLastError() == ERROR_ACCESS_DENIED) throw_last_error();
        if (!handle || ::GetFileType(handle.get()) == FILE_TYPE_DISK) return false;
    }
    handle_ = reinterpret_cast<std::intptr_t>(handle.release());
    return true;
}

// A new file has the permissions of its folder, as nearly all on Windows do.
bool OutputFile::create(const std::filesystem::path& file, const std::filesystem::path& /*model*/) {
    Handle handle = open_shared(file, GENERIC_WRITE, CREATE_NEW);
    if (!handle && ::GetLastError() == ERROR_FILE_EXISTS) return false;
    if (!handle) throw_last_error();
    handle_ = reinterpret_cast<std::intptr_t>(handle.release());
    return true;
}

void OutputFile::write(const void* bytes, std::size_t count) const {
    write_fully(count, [&](std::size_t done, DWORD part, DWORD* written) {
        return ::WriteFile(as_handle(handle_), static_cast<const char*>(bytes) + done, part, written,
                           nullptr);
    });
}

void OutputFile::write_at(std::uint64_t offset, const void* bytes, std::size_t count) const {
    write_fully(count, [&](std::size_t done, DWORD part, DWORD* written) {
        OVERLAPPED place{};
        place.Offset = static_cast<DWORD>(offset + done);
        place.OffsetHigh = static_cast<DWORD>((offset + done) >> 32);
        return ::WriteFile(as_handle(handle_), static_cast<const char*>(bytes) + done, part, written, &place);
    });
}

void OutputFile::sync() const {
    if (!::FlushFileBuffers(as_handle(handle_))) throw_last_error();
}

void OutputFile::close() {
    if (!::CloseHandle(as_handle(std::exchange(handle_, -1)))) throw_last_error();
}

void replace_file(const std::filesystem::path& file, const std::filesystem::path& target) {
    // A virus scanner or an indexer soon lets go.
    constexpr int attempts = 20;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (::MoveFileExW(file.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return;
        if (!is_held_open()) throw_last_error();
        if (rename_over_open_file(file, target) || move_open_file_aside(file, target)) return;
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    static const HeldOpen held_open;
    throw std::system_error(1, held_open);
}

void sync_path(const std::filesystem::path& path) {
    if (const Handle handle = open_shared(path, GENERIC_WRITE)) ::FlushFileBuffers(handle.get());
}

std::uint32_t process_id() {
    return ::GetCurrentProcessId();
}

}  // namespace scenery
