#include "app/platform/folder_lock.h"

#include <fmt/core.h>

#include <utility>

#include "renderer/formats/files.h"
#include "renderer/system/windows/calls.h"

namespace scenery {

// A folder that is held open cannot be removed, so the claim is a named object, which goes with its last
// handle.
FolderLock::FolderLock(std::filesystem::path folder) : folder_(std::move(folder)), handle_(0), held_(false) {
    const std::wstring name =
        wide_text(fmt::format(R"(Global\scenery-{:x})", hash_value(real_path(folder_))));
    Handle claim(::CreateEventW(nullptr, FALSE, FALSE, name.c_str()));
    const bool is_first = claim && ::GetLastError() != ERROR_ALREADY_EXISTS;
    std::error_code ignored;
    held_ = is_first && std::filesystem::is_directory(folder_, ignored);
    if (held_) handle_ = reinterpret_cast<std::intptr_t>(claim.release());
}

FolderLock::~FolderLock() {
    if (held_) ::CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

}  // namespace scenery
