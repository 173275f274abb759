#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>

namespace scenery {

/// Saves the bytes as `file`, opens that as a scene, and does with it all that needs no GL. Only `Error` may
/// come of bad input, and that is caught. Aborts if a scene that opens does not survive a save.
void exercise_file(const std::filesystem::path& file, const std::uint8_t* bytes, std::size_t count);

}  // namespace scenery
