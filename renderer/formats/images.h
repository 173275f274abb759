#pragma once

#include <filesystem>

#include "materials/bitmap.h"
#include "renderer/formats/file_source.h"
#include "renderer/scene/image_asset.h"

namespace scenery {

struct AssetCache;

/// Any image file, or a tile map as it shows, as RGBA8 with straight alpha. Throws `Error`, naming the file,
/// if it is damaged, cut short or past the limits; `parts` is filled in even then.
[[nodiscard]] Bitmap read_image(const std::filesystem::path& file, AssetCache& cache, ImageParts& parts);
[[nodiscard]] Bitmap read_image(const std::filesystem::path& file, const FileSource& files = {});

/// Reads the whole image once, to check it. Never throws: a failure is the asset's `problem`.
[[nodiscard]] ImageRef load_image_asset(const std::filesystem::path& file, AssetCache& cache);
[[nodiscard]] ImageRef load_image_asset(const std::filesystem::path& file, const FileSource& files = {});
/// The same for a `data:` URI.
[[nodiscard]] ImageRef load_embedded_image(std::string_view uri, AssetCache& cache);

}  // namespace scenery
