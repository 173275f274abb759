#include "app/platform/user_folders.h"

#include <cstdlib>

namespace scenery {
namespace {

/// The XDG specification has relative paths ignored.
std::filesystem::path folder_in_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value && std::filesystem::path(value).is_absolute() ? value : "";
}

std::filesystem::path user_folder(const char* variable, const char* under_home) {
    if (const auto named = folder_in_environment(variable); !named.empty()) return named / "scenery";
    const auto home = folder_in_environment("HOME");
    return home.empty() ? home : home / under_home / "scenery";
}

}  // namespace

std::filesystem::path user_state_folder() {
    return user_folder("XDG_STATE_HOME", ".local/state");
}

std::filesystem::path user_config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

}  // namespace scenery
