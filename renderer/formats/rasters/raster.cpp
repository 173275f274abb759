#include "renderer/formats/rasters/raster.h"

#include <fmt/core.h>
#include <stb_image.h>

#include <cerrno>
#include <fstream>

#include "renderer/formats/files.h"
#include "renderer/formats/images.h"
#include "renderer/geometry/limits.h"
#include "renderer/terrain/tile_file.h"

namespace scenery {
namespace {

/// Decoded whole, as any other image is, when its first row is asked for.
class JpegRaster final : public Raster {
public:
    explicit JpegRaster(const std::filesystem::path& file) : Raster(file), file_(file) {
        glm::ivec2 size{0};
        if (stbi_info(file.string().c_str(), &size.x, &size.y, nullptr) == 0)
            fail("the start of this JPEG image is damaged, or it is of a kind that cannot be read");
        if (std::int64_t{size.x} * size.y > max_image_pixels || std::max(size.x, size.y) > max_image_side) {
            fail(
                fmt::format("the image is {} x {} pixels, past the limit of {} pixels for a JPEG; convert it "
                            "to TIFF or PNG",
                            size.x, size.y, max_image_pixels));
        }
        set_size(size.x, size.y);
        info_to_fill().channels = sizeof(Color);
        info_to_fill().is_rgb = true;
    }

    const std::uint8_t* next_row() override {
        if (row_ == 0) bitmap_ = read_image(file_);
        if (bitmap_.size != info().size) fail("the file changed while it was being read");
        return reinterpret_cast<const std::uint8_t*>(&bitmap_.at(0, row_++));
    }

private:
    std::filesystem::path file_;
    Bitmap bitmap_;
    int row_ = 0;
};

}  // namespace

Raster::Raster(const std::filesystem::path& file) : info_{.name = display_name(file)} {}

void Raster::set_size(std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0) fail("the raster has no pixels");
    if (width > max_raster_side || height > max_raster_side || width * height > max_raster_samples) {
        fail(fmt::format("the raster is {} x {} pixels, past the limit of {} pixels in all and {} a side",
                         width, height, max_raster_samples, max_raster_side));
    }
    info_.size = {width, height};
}

RasterFormat sniff_raster_format(const std::filesystem::path& file) {
    using namespace std::string_view_literals;
    const auto cannot_read = [&](const std::string& cause) {
        return Error(display_name(file), "", "cannot read the file: " + cause);
    };
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error))
        throw cannot_read(error ? error.message() : "it is a folder, a pipe or a device");
    std::ifstream stream(file, std::ios::binary);
    if (!stream) throw cannot_read(std::generic_category().message(errno));

    std::array<char, 8> bytes{};
    stream.read(bytes.data(), bytes.size());
    const std::string_view start(bytes.data(), stream.gcount());
    if (bytes == terrain_format.magic) return RasterFormat::terrain;
    if (start.starts_with("\x89PNG")) return RasterFormat::png;
    if (start.starts_with("\xff\xd8\xff")) return RasterFormat::jpeg;
    for (const std::string_view magic : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
        if (start.starts_with(magic)) return RasterFormat::tiff;
    }
    return RasterFormat::unknown;
}

std::unique_ptr<Raster> open_raster(const std::filesystem::path& file) {
    switch (sniff_raster_format(file)) {
        case RasterFormat::png: return open_png_raster(file);
        case RasterFormat::tiff: return open_tiff_raster(file);
        case RasterFormat::jpeg: return std::make_unique<JpegRaster>(file);
        case RasterFormat::terrain:
            throw Error(display_name(file), "",
                        "this terrain is already baked; a layer names it as \"baked\"");
        case RasterFormat::unknown: break;
    }
    throw Error(display_name(file), "", "this is not a GeoTIFF, PNG or JPEG image, or its start is damaged");
}

}  // namespace scenery
