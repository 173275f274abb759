#include <fmt/core.h>
#include <tiffio.h>

#include <cstdio>
#include <cstring>

#include "renderer/formats/rasters/geotiff_tags.h"
#include "renderer/formats/rasters/raster.h"
#include "renderer/formats/rasters/samples.h"

namespace scenery {
namespace {

/// Holds one row of the file's blocks, which are its tiles or its strips.
class TiffRaster final : public Raster {
public:
    explicit TiffRaster(const std::filesystem::path& file) : Raster(file) {
        open(file);
        set_size(field<std::uint32_t>(TIFFTAG_IMAGEWIDTH), field<std::uint32_t>(TIFFTAG_IMAGELENGTH));
        if (has_mask_band())
            info_to_fill().warnings.emplace_back(
                "the raster's mask band is not applied; give it a nodata value");
        read_sample_type();
        read_channels();
        read_block_layout();
        check_length(file);
        read_geotiff_tags(tiff(), info_to_fill());
    }

    const std::uint8_t* next_row() override {
        if (row_ % block_size_.y == 0) read_block_row();
        return &rows_[row_++ % block_size_.y * info().row_bytes()];
    }

private:
    [[nodiscard]] TIFF* tiff() const { return tiff_.get(); }

    template <typename Value>
    [[nodiscard]] Value field(std::uint32_t tag) const {
        Value value = 0;
        TIFFGetFieldDefaulted(tiff(), tag, &value);
        return value;
    }

    void open(const std::filesystem::path& file) {
        const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
        if (!options) throw std::bad_alloc();
        const auto ignore = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
        TIFFOpenOptionsSetWarningHandlerExtR(options.get(), ignore, nullptr);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep_first_error, &error_);
        TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), 2 * max_raster_block_bytes);
        // Not mapped: the pages that had been read would count as our memory.
#ifdef _WIN32
        tiff_.reset(TIFFOpenWExt(file.c_str(), "rm", options.get()));
#else
        tiff_.reset(TIFFOpenExt(file.c_str(), "rm", options.get()));
#endif
        if (!tiff_) fail("the TIFF file is truncated or damaged: " + error_);
    }

    static int keep_first_error(TIFF* /*tiff*/, void* error, const char* /*module*/, const char* format,
                                va_list arguments) {
        std::array<char, 256> text{};
        std::vsnprintf(text.data(), text.size(), format, arguments);
        if (auto& first = *static_cast<std::string*>(error); first.empty()) first = text.data();
        return 1;
    }

    bool has_mask_band() {
        if (TIFFLastDirectory(tiff()) != 0) return false;
        const bool is_mask = TIFFReadDirectory(tiff()) == 1 &&
                             (field<std::uint32_t>(TIFFTAG_SUBFILETYPE) & FILETYPE_MASK) != 0;
        if (TIFFSetDirectory(tiff(), 0) != 1) fail("the TIFF file is damaged: " + error_);
        return is_mask;
    }

    void read_sample_type() {
        const auto compression = field<std::uint16_t>(TIFFTAG_COMPRESSION);
        if (TIFFIsCODECConfigured(compression) == 0)
            fail(fmt::format("libtiff cannot decode compression {}; save it with DEFLATE or LZW",
                             compression));

        const int format = field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
        const int bits = field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
        if (format == SAMPLEFORMAT_COMPLEXINT || format == SAMPLEFORMAT_COMPLEXIEEEFP)
            fail("the raster holds complex numbers");
        const bool is_float = format == SAMPLEFORMAT_IEEEFP;
        if (bits != 64 && bits != 32 && (is_float || (bits != 16 && bits != 8))) {
            fail(fmt::format(
                "{}-bit {} cannot be read; use integers of 8, 16, 32 or 64 bits, or floats of 32 or 64", bits,
                is_float ? "floats" : "integers"));
        }
        info_to_fill().sample_bytes = bits / 8;
        if (is_float) info_to_fill().kind = SampleKind::floating_point;
        if (format == SAMPLEFORMAT_INT) info_to_fill().kind = SampleKind::signed_integer;
    }

    void read_channels() {
        RasterInfo& info = info_to_fill();
        info.channels = field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
        is_planar_ = info.channels > 1 && field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
        std::uint16_t extra_count = 0;
        std::uint16_t* extras = nullptr;
        TIFFGetField(tiff(), TIFFTAG_EXTRASAMPLES, &extra_count, &extras);
        info.has_alpha =
            info.channels > 1 && extra_count > 0 && extras[extra_count - 1] != EXTRASAMPLE_UNSPECIFIED;

        int colors = field<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
        if (colors == PHOTOMETRIC_YCBCR && field<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG &&
            !is_planar_) {
            TIFFSetField(tiff(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
            colors = PHOTOMETRIC_RGB;
        }
        if (colors > PHOTOMETRIC_PALETTE)
            fail("the colours are CMYK, Lab or the like; save them as RGB or grey");
        info.is_rgb = colors == PHOTOMETRIC_RGB && info.channels >= 3;
        if (colors == PHOTOMETRIC_PALETTE && info.sample_bytes <= 2) read_palette();
    }

    void read_palette() {
        std::uint16_t* red = nullptr;
        std::uint16_t* green = nullptr;
        std::uint16_t* blue = nullptr;
        if (TIFFGetField(tiff(), TIFFTAG_COLORMAP, &red, &green, &blue) != 1) return;
        const auto byte = [](std::uint16_t value) { return static_cast<std::uint8_t>(value >> 8); };
        for (int i = 0; i < 1 << 8 * info().sample_bytes; ++i)
            info_to_fill().palette.push_back({byte(red[i]), byte(green[i]), byte(blue[i])});
    }

    void read_block_layout() {
        const bool is_tiled = TIFFIsTiled(tiff()) != 0;
        const std::size_t width = is_tiled ? field<std::uint32_t>(TIFFTAG_TILEWIDTH) : info().size.x;
        std::size_t height = field<std::uint32_t>(is_tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP);
        if (!is_tiled) height = std::min<std::size_t>(height, info().size.y);
        if (width == 0 || height == 0 || width > max_raster_side || height > max_raster_side)
            fail("the TIFF file is damaged: its blocks have an impossible size");

        // Whole strips decode faster, but some writers put the whole image in one.
        constexpr std::size_t largest_whole_strip = std::size_t{16} << 20;
        by_scanline_ = !is_tiled && !is_planar_ && height * info().row_bytes() > largest_whole_strip;
        block_size_ = {width, by_scanline_ ? 1 : height};
        const std::size_t widest = std::max(block_size_.x, info().size.x);
        if (widest * info().pixel_bytes() * block_size_.y > max_raster_block_bytes) {
            fail(
                fmt::format("a row of the raster's {} x {} blocks is past the limit of {} MiB; save it with "
                            "smaller tiles",
                            width, height, max_raster_block_bytes >> 20));
        }
    }

    void check_length(const std::filesystem::path& file) const {
        std::error_code ignored;
        const std::uintmax_t length = std::filesystem::file_size(file, ignored);
        const std::uint32_t blocks =
            TIFFIsTiled(tiff()) ? TIFFNumberOfTiles(tiff()) : TIFFNumberOfStrips(tiff());
        for (std::uint32_t block = 0; block < blocks; ++block) {
            const std::uint64_t bytes = TIFFGetStrileByteCount(tiff(), block);
            if (bytes > length || TIFFGetStrileOffset(tiff(), block) > length - bytes)
                fail(fmt::format("the TIFF file is truncated: block {} lies past its end", block));
        }
    }

    void read_block_row() {
        error_.clear();
        rows_.resize(info().row_bytes() * block_size_.y);
        if (by_scanline_) {
            if (TIFFReadScanline(tiff(), rows_.data(), row_, 0) < 0) fail_decoding();
            return;
        }
        const int rows = std::min(block_size_.y, info().size.y - row_);
        for (int plane = 0; plane < (is_planar_ ? info().channels : 1); ++plane) {
            for (int x = 0; x < info().size.x; x += block_size_.x) {
                decode_block(x, rows, static_cast<std::uint16_t>(plane));
                place_block(x, rows, plane);
            }
        }
    }

    [[nodiscard]] std::size_t block_pixel_bytes() const {
        return is_planar_ ? info().sample_bytes : info().pixel_bytes();
    }

    void decode_block(int x, int rows, std::uint16_t plane) {
        const bool is_tiled = TIFFIsTiled(tiff()) != 0;
        const std::uint32_t block =
            is_tiled ? TIFFComputeTile(tiff(), x, row_, 0, plane) : TIFFComputeStrip(tiff(), row_, plane);
        block_.resize(block_pixel_bytes() * block_size_.x * (is_tiled ? block_size_.y : rows));
        // A sparse file leaves out the blocks that are all nodata.
        if (TIFFGetStrileByteCount(tiff(), block) == 0) {
            fill_samples(block_, info(), info().nodata.value_or(0));
            return;
        }
        const auto bytes = static_cast<tmsize_t>(block_.size());
        if ((is_tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(tiff(), block, block_.data(), bytes) !=
            bytes)
            fail_decoding();
    }

    void place_block(int x, int rows, std::size_t plane) {
        const std::size_t columns = std::min(block_size_.x, info().size.x - x);
        const std::size_t from_bytes = block_pixel_bytes();
        const std::size_t to_bytes = info().pixel_bytes();
        for (int y = 0; y < rows; ++y) {
            const std::uint8_t* from = &block_[from_bytes * block_size_.x * y];
            std::uint8_t* to = &rows_[y * info().row_bytes() + x * to_bytes + plane * from_bytes];
            if (!is_planar_) std::memcpy(to, from, columns * from_bytes);
            for (std::size_t i = 0; i < columns && is_planar_; ++i)
                std::memcpy(to + i * to_bytes, from + i * from_bytes, from_bytes);
        }
    }

    [[noreturn]] void fail_decoding() const {
        throw Error(info().name, fmt::format("row {}", row_), "the TIFF data cannot be decoded: " + error_);
    }

    std::string error_;
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
    glm::ivec2 block_size_{1};
    bool is_planar_ = false;  ///< Each channel has blocks of its own.
    bool by_scanline_ = false;
    int row_ = 0;
    std::vector<std::uint8_t> block_;
    std::vector<std::uint8_t> rows_;
};

}  // namespace

std::unique_ptr<Raster> open_tiff_raster(const std::filesystem::path& file) {
    return std::make_unique<TiffRaster>(file);
}

}  // namespace scenery
