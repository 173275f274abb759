#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "materials/bitmap.h"

// From the bytes of an image file to RGBA8 with straight alpha. Each decoder throws `Error`, naming `file`.

namespace scenery {

/// Any image below, upright as its orientation tag says.
[[nodiscard]] Bitmap decode_image(std::string_view bytes, const std::string& file);

/// Throws `Error` if an image of that size is past the limits. Call it before anything is decoded.
void check_image_size(std::int64_t width, std::int64_t height, const std::string& file);

/// PNG, JPEG, BMP, TGA or the first frame of a GIF.
[[nodiscard]] Bitmap decode_with_stb(std::string_view bytes, const std::string& file);

[[nodiscard]] bool is_webp(std::string_view bytes);
/// The first frame, if it is animated.
[[nodiscard]] Bitmap decode_webp(std::string_view bytes, const std::string& file);
/// Empty if there is none.
[[nodiscard]] std::string exif_of_webp(std::string_view bytes);

[[nodiscard]] bool is_aseprite(std::string_view bytes);
/// The visible layers of the first frame.
[[nodiscard]] Bitmap decode_aseprite(std::string_view bytes, const std::string& file);

/// `stored`, turned and mirrored as the Exif data among its file's `bytes` says.
[[nodiscard]] Bitmap upright(Bitmap stored, std::string_view bytes);

}  // namespace scenery
