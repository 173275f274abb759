#pragma once

#include <filesystem>

namespace scenery {

/// The folder of the stages that come with the program: `share/scenery/stages`, beside it or one folder up.
/// Empty if there is none.
[[nodiscard]] std::filesystem::path sample_stages();

/// The scene of prefabs that comes with it, beside that folder. Empty if there is none.
[[nodiscard]] std::filesystem::path starter_library();

}  // namespace scenery
