#include "renderer/system/windows/calls.h"

namespace scenery {
namespace {

/// The DLL is never unloaded: its worker threads may outlive a host's FreeLibrary.
[[maybe_unused]] const bool is_pinned = [] {
    HMODULE module = nullptr;
    return ::GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                                L"any of our addresses", &module) != 0;
}();

}  // namespace

std::error_code last_windows_error() {
    return {static_cast<int>(::GetLastError()), std::system_category()};
}

void throw_last_error() {
    throw std::system_error(last_windows_error());
}

Handle open_shared(const std::filesystem::path& file, DWORD access, DWORD how, DWORD flags) {
    HANDLE handle =
        ::CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                      how, flags, nullptr);
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

std::wstring wide_text(std::string_view bytes, UINT code_page) {
    std::wstring text(bytes.size(), L'\0');
    const int length = static_cast<int>(bytes.size());
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): its length goes with it.
    text.resize(::MultiByteToWideChar(code_page, 0, bytes.data(), length, text.data(), length));
    return text;
}

}  // namespace scenery
