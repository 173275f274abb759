#pragma once

#include <filesystem>

namespace scenery {

/// What came with the program, in `share/scenery`, unless `name` is absolute. Empty if it is missing.
[[nodiscard]] std::filesystem::path bundled_file(const std::filesystem::path& name);

/// The folder of the stages that come with the program: `share/scenery/stages`, beside it or one folder up.
/// Empty if there is none.
[[nodiscard]] std::filesystem::path sample_stages();

/// The scene of prefabs that comes with it, beside that folder. Empty if there is none.
[[nodiscard]] std::filesystem::path starter_library();

}  // namespace scenery
