#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "renderer/formats/asset_cache.h"
#include "renderer/scene/linked_prefab.h"

namespace scenery {

/// The items of `file`'s visible layers of surfaces, for the prefab of that name in the scene at `host`.
/// Never throws: a failure, such as a cycle of files, is among the problems of its summary.
[[nodiscard]] std::shared_ptr<const LinkedContent> read_linked_content(
    const std::filesystem::path& file, std::string_view name, const std::filesystem::path& host,
    const std::shared_ptr<AssetCache>& cache = std::make_shared<AssetCache>());

}  // namespace scenery
