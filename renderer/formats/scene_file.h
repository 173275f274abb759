#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "renderer/scene/document.h"

namespace scenery {

/// The newest `version` of a `.scene` file that this release reads, and the one that it writes.
inline constexpr int scene_format_version = 1;

/// Opens a `.scene` file, or a map or terrain as a scene of that one layer. Throws the first error. Broken
/// assets are no error here: see `asset_problems`.
[[nodiscard]] Document load_document(const std::filesystem::path& file);

/// As `load_document`, for the text of a `.scene` that is taken to be at `file`.
[[nodiscard]] Document parse_document(std::string_view text, const std::filesystem::path& file);

/// Every error and warning of a file and of the assets that it uses.
[[nodiscard]] std::vector<Diagnostic> check_document(const std::filesystem::path& file);

/// The text of a `.scene` to be saved at `file`: fixed key order, a surface a line, defaults left out.
[[nodiscard]] std::string serialize_document(const Document& document, const std::filesystem::path& file);

/// Writes a `.scene` wholly or not at all. Refuses a name that would open as something else, or that the
/// scene uses.
void save_document(const Document& document, const std::filesystem::path& file);

}  // namespace scenery
