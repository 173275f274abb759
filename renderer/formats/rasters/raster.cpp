#include "renderer/formats/rasters/raster.h"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>

#include "renderer/formats/files.h"
#include "renderer/formats/images.h"
#include "renderer/formats/rasters/geo/sidecars.h"
#include "renderer/terrain/tile_file.h"

namespace scenery {
namespace {

/// Decoded at once, as any other image is.
class WholeImageRaster final : public Raster {
public:
    explicit WholeImageRaster(const std::filesystem::path& file) : Raster(file), bitmap_(read_image(file)) {
        set_size(bitmap_.size.x, bitmap_.size.y);
        info_to_fill().channels = sizeof(Color);
        info_to_fill().is_rgb = true;
        info_to_fill().has_alpha = true;
    }

    const std::uint8_t* next_row() override {
        return reinterpret_cast<const std::uint8_t*>(&bitmap_.at(0, row_++));
    }

private:
    Bitmap bitmap_;
    int row_ = 0;
};

std::unique_ptr<Raster> open_bare_heights(const std::filesystem::path& file) {
    const auto refusal = [&](const char* cause) { return Error(display_name(file), "", cause); };
    switch (sniff_raster_format(file)) {
        case RasterFormat::png: return open_png_raster(file);
        case RasterFormat::tiff: return open_tiff_raster(file);
        case RasterFormat::whole_image: return std::make_unique<WholeImageRaster>(file);
        case RasterFormat::ascii_grid: return open_ascii_grid(file);
        case RasterFormat::srtm_tile: return open_srtm_tile(file);
        case RasterFormat::raw_square: return open_raw_square(file);
        case RasterFormat::terrain:
            throw refusal("this terrain is already baked; a layer names it as \"baked\"");
        case RasterFormat::archive: throw refusal("this is a zip or gzip file; unpack it first");
        case RasterFormat::unknown: break;
    }
    throw refusal(
        "this is not a GeoTIFF, PNG or JPEG image, nor an .asc, .hgt or .r16 grid, or its start is damaged");
}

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

    std::array<char, 256> bytes{};
    stream.read(bytes.data(), bytes.size());
    const std::string_view start(bytes.data(), stream.gcount());
    if (start.starts_with({terrain_format.magic.data(), terrain_format.magic.size()}))
        return RasterFormat::terrain;
    if (start.starts_with("\x89PNG")) return RasterFormat::png;
    for (const std::string_view magic : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
        if (start.starts_with(magic)) return RasterFormat::tiff;
    }
    // Bare samples could well start with one of the short marks below.
    const RasterFormat named = raster_format_named(file);
    if (named == RasterFormat::srtm_tile || named == RasterFormat::raw_square) return named;
    if (starts_as_ascii_grid(start)) return RasterFormat::ascii_grid;
    if (start.starts_with("\xff\xd8\xff") || has_extension(file, {".webp", ".aseprite", ".ase"}))
        return RasterFormat::whole_image;
    if (start.starts_with("\x1f\x8b") || start.starts_with("PK\x03\x04")) return RasterFormat::archive;
    return named == RasterFormat::ascii_grid ? named : RasterFormat::unknown;
}

RasterFormat raster_format_named(const std::filesystem::path& file) {
    if (has_extension(file, {".tif", ".tiff"})) return RasterFormat::tiff;
    if (has_extension(file, {".asc"})) return RasterFormat::ascii_grid;
    if (has_extension(file, {".hgt"})) return RasterFormat::srtm_tile;
    if (has_extension(file, {".r16", ".raw"})) return RasterFormat::raw_square;
    if (has_extension(file, {".terrain"})) return RasterFormat::terrain;
    const bool is_packed =
        has_extension(file, {".gz", ".zip"}) && has_extension(file.stem(), {".asc", ".hgt", ".tif"});
    return is_packed ? RasterFormat::archive : RasterFormat::unknown;
}

std::unique_ptr<Raster> open_heights(const std::filesystem::path& file) {
    std::unique_ptr<Raster> raster = open_bare_heights(file);
    read_sidecars(file, raster->info_);
    return raster;
}

std::unique_ptr<Raster> open_photo(const std::filesystem::path& file) {
    const RasterFormat format = sniff_raster_format(file);
    if (format == RasterFormat::png) return open_png_raster(file);
    if (format == RasterFormat::tiff) return open_tiff_raster(file);
    return std::make_unique<WholeImageRaster>(file);
}

}  // namespace scenery
