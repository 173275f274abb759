#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

// What all the code for Windows shares.

namespace scenery {

struct HandleCloser {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

[[nodiscard]] std::error_code last_windows_error();
[[noreturn]] void throw_last_error();

/// Lets others read, write and replace the file meanwhile. Null on failure.
[[nodiscard]] Handle open_shared(const std::filesystem::path& file, DWORD access, DWORD how = OPEN_EXISTING,
                                 DWORD flags = FILE_ATTRIBUTE_NORMAL);

/// What is not valid in that code page becomes its replacement character.
[[nodiscard]] std::wstring wide_text(std::string_view bytes, UINT code_page = CP_UTF8);

}  // namespace scenery
