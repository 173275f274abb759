#pragma once

#include <scenery/error.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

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
    std::optional<glm::dvec2> metres_per_pixel;
    std::vector<std::string> warnings;

    [[nodiscard]] std::size_t pixel_bytes() const {
        return static_cast<std::size_t>(channels) * sample_bytes;
    }
    [[nodiscard]] std::size_t row_bytes() const { return pixel_bytes() * size.x; }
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
    RasterInfo info_;
};

enum class RasterFormat : std::uint8_t { png, tiff, jpeg, terrain, unknown };

/// By the file's first bytes. Throws `Error` if it cannot be read.
[[nodiscard]] RasterFormat sniff_raster_format(const std::filesystem::path& file);

/// Reads only the header of a PNG, TIFF or JPEG file.
[[nodiscard]] std::unique_ptr<Raster> open_raster(const std::filesystem::path& file);
[[nodiscard]] std::unique_ptr<Raster> open_png_raster(const std::filesystem::path& file);
[[nodiscard]] std::unique_ptr<Raster> open_tiff_raster(const std::filesystem::path& file);

}  // namespace scenery
