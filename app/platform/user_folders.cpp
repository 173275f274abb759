#include "app/platform/user_folders.h"

#include <cstdlib>

namespace scenery {
namespace {

/// The XDG specification has relative paths ignored.
std::filesystem::path folder_in_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value && std::filesystem::path(value).is_absolute() ? value : "";
}

}  // namespace

std::filesystem::path user_state_folder() {
    if (const auto state = folder_in_environment("XDG_STATE_HOME"); !state.empty()) return state / "scenery";
    const auto home = folder_in_environment("HOME");
    return home.empty() ? home : home / ".local/state/scenery";
}

}  // namespace scenery
