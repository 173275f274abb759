#include "app/platform/picture_file.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include "renderer/formats/files.h"
#include "renderer/formats/png_writer.h"

namespace scenery {

std::optional<std::string> why_not_a_picture(const std::filesystem::path& file) {
    const bool is_image = has_extension(
        file, {".bmp", ".gif", ".tif", ".tiff", ".tga", ".ico",  ".avif", ".heic", ".heif",    ".jxl",
               ".jp2", ".exr", ".hdr", ".dds",  ".ktx", ".ktx2", ".qoi",  ".ppm",  ".pgm",     ".pnm",
               ".pbm", ".pam", ".pcx", ".psd",  ".xcf", ".kra",  ".ora",  ".ase",  ".aseprite"});
    const bool is_document =
        has_extension(file, {".pdf", ".svg", ".svgz", ".eps", ".ps", ".ai", ".emf", ".wmf", ".html"});
    const bool is_film =
        has_extension(file, {".mp4", ".m4v", ".webm", ".mov", ".mkv", ".avi", ".ogv", ".mpg", ".mpeg"});
    const bool is_scenery = has_extension(
        file, {".scene", ".tmx", ".tmj", ".tsx", ".tsj", ".world", ".ldtk", ".ldtkl", ".terrain", ".tscn"});
    if (!is_image && !is_document && !is_film && !is_scenery) return std::nullopt;
    return fmt::format("a picture is not written as {}; end the name in .png, .jpg or .webp{}",
                       file.extension().string(), is_film ? ", or render a film as .mp4, .webm or .gif" : "");
}

std::unique_ptr<PictureWriter> open_picture_file(const std::filesystem::path& file, glm::ivec2 size,
                                                 int dpi) {
    if (const auto refusal = why_not_a_picture(file)) throw Error(display_name(file), "", *refusal);
    const auto require_sides = [&](int most, std::string_view format) {
        if (std::max(size.x, size.y) <= most) return;
        throw Error(display_name(file), "",
                    fmt::format("{} x {} pixels is past {}'s limit of {} a side; write a .png", size.x,
                                size.y, format, most));
    };
    if (has_extension(file, {".jpg", ".jpeg", ".jpe", ".jfif"})) {
        require_sides(65'500, "JPEG");
        return open_jpeg_file(file, size, dpi);
    }
    if (has_extension(file, {".webp"})) {
        require_sides(16'383, "WebP");
        return open_webp_file(file, size);
    }
    return std::make_unique<PngWriter>(file, size, dpi);
}

}  // namespace scenery
