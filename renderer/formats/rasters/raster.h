#pragma once

#include <scenery/error.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "renderer/formats/rasters/geo/georeference.h"
#include "renderer/terrain/tile.h"

namespace scenery {

/// The most that a raster may make us decode at once: a row of its blocks, or all of an interlaced PNG.
inline constexpr std::size_t max_raster_block_bytes = std::size_t{256} << 20;

enum class SampleKind : std::uint8_t { unsigned_integer, signed_integer, floating_point };

struct RasterInfo {
    std::string name;  ///< For messages.
    glm::ivec2 size{0};
    SampleKind kind = SampleKind::unsigned_integer;
    int sample_bytes = 1;
    int channels = 1;
    bool is_rgb = false;       ///< In the first three channels. Otherwise the first is the value.
    bool has_alpha = false;    ///< In the last channel.
    std::vector<Rgb> palette;  ///< If any, a colour for every possible value.
    std::optional<double> nodata;
    Georeference georeference;
    std::string place_doubt;  ///< If the placement is only assumed, why.
    std::vector<std::string> warnings;

    [[nodiscard]] std::size_t pixel_bytes() const {
        return static_cast<std::size_t>(channels) * sample_bytes;
    }
    [[nodiscard]] std::size_t row_bytes() const { return pixel_bytes() * size.x; }
    /// 3 or 1. Three bands that are not labelled as colours are taken for them all the same.
    [[nodiscard]] int color_channels() const { return channels - (has_alpha ? 1 : 0) >= 3 ? 3 : 1; }
};

/// An image of any size, read a row at a time from the top. Every failure throws `Error` with the cause.
class Raster {
public:
    Raster(const Raster&) = delete;
    Raster& operator=(const Raster&) = delete;
    virtual ~Raster() = default;

    /// Channels are interleaved, in this machine's byte order. Holds until the next call.
    [[nodiscard]] virtual const std::uint8_t* next_row() = 0;

    [[nodiscard]] const RasterInfo& info() const { return info_; }
    [[noreturn]] void fail(std::string message) const { throw Error(info_.name, "", std::move(message)); }

protected:
    explicit Raster(const std::filesystem::path& file);

    /// Fails past the limits.
    void set_size(std::int64_t width, std::int64_t height);
    [[nodiscard]] RasterInfo& info_to_fill() { return info_; }

private:
    friend std::unique_ptr<Raster> open_heights(const std::filesystem::path& file);

    RasterInfo info_;
};

enum class RasterFormat : std::uint8_t {
    png,
    tiff,
    whole_image,  ///< Any other that `read_image` decodes.
    ascii_grid,
    srtm_tile,
    raw_square,
    terrain,
    archive,
    unknown
};

/// By the file's first bytes, or else by its name. Throws `Error` if it cannot be read.
[[nodiscard]] RasterFormat sniff_raster_format(const std::filesystem::path& file);
[[nodiscard]] RasterFormat raster_format_named(const std::filesystem::path& file);
[[nodiscard]] bool starts_as_ascii_grid(std::string_view start);

/// Reads the header, and the files beside it that describe it.
[[nodiscard]] std::unique_ptr<Raster> open_heights(const std::filesystem::path& file);
/// Reads the header of a PNG or TIFF, and the whole of any other image.
[[nodiscard]] std::unique_ptr<Raster> open_photo(const std::filesystem::path& file);

[[nodiscard]] std::unique_ptr<Raster> open_png_raster(const std::filesystem::path& file);
[[nodiscard]] std::unique_ptr<Raster> open_tiff_raster(const std::filesystem::path& file);
[[nodiscard]] std::unique_ptr<Raster> open_ascii_grid(const std::filesystem::path& file);
[[nodiscard]] std::unique_ptr<Raster> open_srtm_tile(const std::filesystem::path& file);
[[nodiscard]] std::unique_ptr<Raster> open_raw_square(const std::filesystem::path& file);

}  // namespace scenery
