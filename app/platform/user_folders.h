#pragma once

#include <filesystem>

namespace scenery {

/// Where the user's recovery files and recent files go: `scenery` in the XDG state folder. It may not exist
/// yet. Empty if the user has no home.
[[nodiscard]] std::filesystem::path user_state_folder();
/// The same for the user's settings, in the XDG config folder.
[[nodiscard]] std::filesystem::path user_config_folder();

}  // namespace scenery
