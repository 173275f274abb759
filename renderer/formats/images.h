#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "materials/bitmap.h"
#include "renderer/scene/image_asset.h"

namespace scenery {

/// Any PNG, JPEG or GIF as RGBA8 with straight alpha. Throws `Error`, naming `file`, if it is damaged, cut
/// short or past the limits; the size is checked before anything is decoded.
[[nodiscard]] Bitmap decode_image(std::string_view bytes, const std::string& file);
[[nodiscard]] Bitmap read_image(const std::filesystem::path& file);

/// Reads the whole image once, to check it. Never throws: a failure is the asset's `problem`.
[[nodiscard]] ImageRef load_image_asset(const std::filesystem::path& file);

}  // namespace scenery
