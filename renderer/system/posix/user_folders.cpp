#include "renderer/system/user_folders.h"

#include <cstdlib>

namespace scenery {
namespace {

/// The XDG specification has relative paths ignored.
std::filesystem::path folder_in_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value && std::filesystem::path(value).is_absolute() ? value : "";
}

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
    if (const auto named = folder_in_environment(variable); !named.empty()) return named / "scenery";
    const auto home = home_folder();
    return home.empty() ? home : home / under_home / "scenery";
}

}  // namespace

std::filesystem::path home_folder() {
    return folder_in_environment("HOME");
}

std::filesystem::path user_folder(UserFiles kind) {
    switch (kind) {
        case UserFiles::state: return xdg_folder("XDG_STATE_HOME", ".local/state");
        case UserFiles::config: return xdg_folder("XDG_CONFIG_HOME", ".config");
        case UserFiles::cache: return xdg_folder("XDG_CACHE_HOME", ".cache");
    }
    return {};
}

}  // namespace scenery
