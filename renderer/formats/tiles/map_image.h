#pragma once

#include <filesystem>

#include "renderer/formats/asset_cache.h"

namespace scenery {

/// The visible layers of a map over its background, as Tiled draws a map that is used as an image. Throws
/// `Error` if it lacks anything that it shows.
[[nodiscard]] Bitmap draw_map_image(const std::filesystem::path& file, AssetCache& cache, ImageParts& parts);

}  // namespace scenery
