#pragma once

#include <cstdint>
#include <filesystem>

namespace scenery {

enum class UserFiles : std::uint8_t {
    state,  ///< Recovery copies and recent files.
    config,
    cache
};

/// Empty if the user has none.
[[nodiscard]] std::filesystem::path home_folder();
/// Scenery's own folder for such files. It may not exist yet. Empty if the user has no home.
[[nodiscard]] std::filesystem::path user_folder(UserFiles kind);

}  // namespace scenery
