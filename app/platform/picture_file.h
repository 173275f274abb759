#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "renderer/formats/picture_writer.h"

namespace scenery {

/// Why no picture is written under that name: it is that of another format. Nothing if one can be.
[[nodiscard]] std::optional<std::string> why_not_a_picture(const std::filesystem::path& file);

/// A JPEG or a WebP if the name says so, and otherwise a PNG. A `dpi` above 0 is noted in it, but for a WebP.
/// Throws `Error`.
[[nodiscard]] std::unique_ptr<PictureWriter> open_picture_file(const std::filesystem::path& file,
                                                               glm::ivec2 size, int dpi = 0);

/// Streamed, over white.
[[nodiscard]] std::unique_ptr<PictureWriter> open_jpeg_file(const std::filesystem::path& file,
                                                            glm::ivec2 size, int dpi);
/// Lossless. The whole picture is held until its last row comes.
[[nodiscard]] std::unique_ptr<PictureWriter> open_webp_file(const std::filesystem::path& file,
                                                            glm::ivec2 size);

}  // namespace scenery
