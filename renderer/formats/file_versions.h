#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "renderer/scene/document.h"

// Tells whether another program has changed a scene's file, by its content: times and sizes can stay the
// same.

namespace scenery {

[[nodiscard]] FileVersion version_of(std::string_view bytes);

/// The document was read from this version of `file`, or saved as it.
void note_version(DocumentSource& source, const std::filesystem::path& file, FileVersion version);
/// What was last noted of `file`.
[[nodiscard]] std::optional<FileVersion> known_version(const DocumentSource& source,
                                                       const std::filesystem::path& file);
/// What `file` holds now, if that is not what was last noted. Nothing if it is gone, or was never noted.
[[nodiscard]] std::optional<FileVersion> other_version(const DocumentSource& source,
                                                       const std::filesystem::path& file);

}  // namespace scenery
