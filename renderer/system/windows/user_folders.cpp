#include "renderer/system/user_folders.h"

#include <cstdlib>

namespace scenery {
namespace {

std::filesystem::path folder_in_environment(const wchar_t* variable, const char* below) {
    const wchar_t* value = ::_wgetenv(variable);
    if (!value || !std::filesystem::path(value).is_absolute()) return {};
    return below ? std::filesystem::path(value) / below : value;
}

}  // namespace

std::filesystem::path home_folder() {
    return folder_in_environment(L"USERPROFILE", nullptr);
}

std::filesystem::path user_folder(UserFiles kind) {
    switch (kind) {
        case UserFiles::state: return folder_in_environment(L"LOCALAPPDATA", "Scenery");
        case UserFiles::config: return folder_in_environment(L"APPDATA", "Scenery");
        case UserFiles::cache: return folder_in_environment(L"LOCALAPPDATA", R"(Scenery\cache)");
    }
    return {};
}

}  // namespace scenery
