#pragma once

#include <scenery/scene.h>

#include <filesystem>

namespace scenery {

/// Throws `Error` if the two are one file, by whatever names.
void refuse_to_overwrite(const std::filesystem::path& input, const std::filesystem::path& output);

/// The same for the scene's own file, and all those that it uses.
void refuse_to_overwrite_scene(const Scene& scene, const std::filesystem::path& output);

}  // namespace scenery
