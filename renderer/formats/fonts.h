#pragma once

#include <filesystem>

#include "renderer/formats/file_source.h"
#include "renderer/scene/font_asset.h"

namespace scenery {

/// Never throws: a failure is the asset's `problem`.
[[nodiscard]] FontRef load_font_asset(const std::filesystem::path& file, const FileSource& files = {});

}  // namespace scenery
