#include "renderer/system/disk.h"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "renderer/system/windows/calls.h"

namespace scenery {
namespace {

/// For reading by blocks, at any place.
class SharedFileStream final : public std::istream {
public:
    explicit SharedFileStream(std::FILE* file) : std::istream(nullptr), blocks_(file) { rdbuf(&blocks_); }

private:
    class Blocks final : public std::streambuf {
    public:
        explicit Blocks(std::FILE* file) : file_(file, std::fclose) {}

    private:
        std::streamsize xsgetn(char* bytes, std::streamsize count) override {
            return static_cast<std::streamsize>(std::fread(bytes, 1, count, file_.get()));
        }
        pos_type seekoff(off_type offset, seekdir from, openmode /*which*/) override {
            const int origin = from == beg ? SEEK_SET : from == cur ? SEEK_CUR : SEEK_END;
            return ::_fseeki64(file_.get(), offset, origin) == 0 ? ::_ftelli64(file_.get()) : -1;
        }
        pos_type seekpos(pos_type place, openmode which) override { return seekoff(place, beg, which); }

        std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
    };

    Blocks blocks_;
};

/// Also of a folder, and whoever has it open.
Handle open_to_ask(const std::filesystem::path& file) {
    return open_shared(file, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

/// `named`, where the disk's own name for it has no drive letter.
std::filesystem::path final_name(HANDLE file, const std::filesystem::path& named) {
    std::wstring name(::GetFinalPathNameByHandleW(file, nullptr, 0, 0), L'\0');
    name.resize(::GetFinalPathNameByHandleW(file, name.data(), static_cast<DWORD>(name.size()), 0));
    constexpr std::size_t prefix = std::wstring_view(LR"(\\?\)").size();
    return name.find(L':') == prefix + 1 ? std::filesystem::path(name.substr(prefix)) : named;
}

}  // namespace

FileStamp stamp_of(const std::filesystem::path& file) {
    const Handle handle = open_to_ask(file);
    BY_HANDLE_FILE_INFORMATION facts{};
    FILE_BASIC_INFO times{};
    if (!handle || !::GetFileInformationByHandle(handle.get(), &facts) ||
        (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ||
        !::GetFileInformationByHandleEx(handle.get(), FileBasicInfo, &times, sizeof times))
        return {};
    constexpr std::int64_t ticks_before_1970 = 116'444'736'000'000'000;
    // FAT has no time of change, and a copy sets the other back.
    const std::int64_t ticks =
        std::max({times.ChangeTime.QuadPart, times.LastWriteTime.QuadPart, ticks_before_1970});
    return {std::uint64_t{facts.nFileIndexHigh} << 32 | facts.nFileIndexLow,
            std::int64_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow, (ticks - ticks_before_1970) * 100};
}

std::FILE* open_to_read(const std::filesystem::path& file) {
    Handle handle = open_shared(file, GENERIC_READ);
    if (!handle) {
        const DWORD cause = ::GetLastError();
        std::error_code ignored;
        errno = std::filesystem::is_directory(file, ignored) ? EISDIR
                : cause == ERROR_SHARING_VIOLATION           ? EBUSY
                : cause == ERROR_ACCESS_DENIED               ? EACCES
                                                             : ENOENT;
        return nullptr;
    }
    return ::_fdopen(::_open_osfhandle(reinterpret_cast<std::intptr_t>(handle.release()), _O_RDONLY), "rb");
}

std::unique_ptr<std::istream> open_stream_to_read(const std::filesystem::path& file) {
    std::FILE* opened = open_to_read(file);
    return opened ? std::make_unique<SharedFileStream>(opened) : nullptr;
}

std::filesystem::path canonical_path(const std::filesystem::path& file, std::error_code& error) {
    error.clear();
    if (needs_drive_letter(file)) return file;
    std::filesystem::path whole = std::filesystem::absolute(file, error).lexically_normal();
    for (std::filesystem::path start = whole; !error; start = start.parent_path()) {
        if (const Handle handle = open_to_ask(start)) {
            const std::filesystem::path real = final_name(handle.get(), start);
            return start == whole ? real : real / whole.lexically_relative(start);
        }
        if (!start.has_relative_path()) break;
    }
    return whole;
}

std::filesystem::path follow_links(std::filesystem::path file) {
    const Handle handle = open_to_ask(file);
    return handle ? final_name(handle.get(), file) : std::move(file);
}

// Not `directory_iterator`: MinGW's lists some other folder if the path is long.
std::vector<std::filesystem::path> folder_entries(const std::filesystem::path& folder,
                                                  std::error_code& error) {
    std::vector<std::filesystem::path> entries;
    WIN32_FIND_DATAW found{};
    HANDLE search = ::FindFirstFileW((folder / "*").c_str(), &found);
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = ::FindNextFileW(search, &found)) {
        if (const std::wstring_view name = found.cFileName; name != L"." && name != L"..")
            entries.push_back(folder / name);
    }
    const bool is_whole = ::GetLastError() == ERROR_NO_MORE_FILES || ::GetLastError() == ERROR_FILE_NOT_FOUND;
    error = is_whole ? std::error_code() : last_windows_error();
    if (search != INVALID_HANDLE_VALUE) ::FindClose(search);
    return entries;
}

// Not `last_write_time`: MinGW's has whole seconds.
std::filesystem::file_time_type time_written(const std::filesystem::path& file) {
    FILE_BASIC_INFO times{};
    if (const Handle handle = open_to_ask(file))
        ::GetFileInformationByHandleEx(handle.get(), FileBasicInfo, &times, sizeof times);
    return std::filesystem::file_time_type(
        std::filesystem::file_time_type::duration(times.LastWriteTime.QuadPart));
}

std::filesystem::path path_of_text(std::string_view text) {
    return wide_text(text);
}

bool needs_drive_letter(const std::filesystem::path& file) {
    std::error_code ignored;
    const std::filesystem::path start = file.has_root_path() ? file : std::filesystem::current_path(ignored);
    return start.native().find_first_not_of(LR"(/\)") == 2;
}

}  // namespace scenery
