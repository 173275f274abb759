#include <fmt/core.h>
#include <png.h>

#include <csetjmp>
#include <fstream>

#include "renderer/formats/rasters/raster.h"

namespace scenery {
namespace {

/// libpng's state, which must be freed even if a constructor throws.
struct PngDecoder {
    png_structp png = nullptr;
    png_infop header = nullptr;

    PngDecoder() = default;
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&png, &header, nullptr); }
};

class PngRaster final : public Raster {
public:
    explicit PngRaster(const std::filesystem::path& file) : Raster(file), stream_(file, std::ios::binary) {
        png_structp png = decoder_.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                                                [](png_structp, png_const_charp) {});
        png_infop header = decoder_.header = png_create_info_struct(png);
        if (!header) throw std::bad_alloc();
        png_set_read_fn(png, this, on_read);
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        guarded([&] { png_read_info(png, header); });
        set_size(png_get_image_width(png, header), png_get_image_height(png, header));
        guarded([&] {
            png_set_expand(png);
            png_set_swap(png);
            passes_ = png_set_interlace_handling(png);
            png_read_update_info(png, header);
        });

        RasterInfo& info = info_to_fill();
        info.sample_bytes = png_get_bit_depth(png, header) / 8;
        info.channels = png_get_channels(png, header);
        info.is_rgb = info.channels >= 3;
        info.has_alpha = info.channels % 2 == 0;
        if (is_interlaced() && info.row_bytes() * info.size.y > max_raster_block_bytes) {
            fail(fmt::format(
                "an interlaced PNG must be decoded whole, and this one is past the limit of {} MiB; "
                "save it without interlacing",
                max_raster_block_bytes >> 20));
        }
    }

    const std::uint8_t* next_row() override {
        const int rows_at_once = is_interlaced() ? info().size.y : 1;
        if (row_ % rows_at_once == 0) decode_rows(rows_at_once);
        const std::uint8_t* row = &pixels_[row_ % rows_at_once * info().row_bytes()];
        // The last checksums come after the last row.
        if (++row_ == info().size.y) guarded([&] { png_read_end(decoder_.png, nullptr); });
        return row;
    }

private:
    [[nodiscard]] bool is_interlaced() const { return passes_ > 1; }

    void decode_rows(int count) {
        pixels_.resize(count * info().row_bytes());
        for (int pass = 0; pass < passes_; ++pass) {
            for (int y = 0; y < count; ++y)
                guarded([&] { png_read_row(decoder_.png, &pixels_[y * info().row_bytes()], nullptr); });
        }
    }

    /// libpng reports an error by a long jump, so `call` must own nothing.
    template <typename Call>
    void guarded(const Call& call) {
        if (setjmp(png_jmpbuf(decoder_.png)) != 0)
            fail(stream_.eof() ? "the image is truncated" : "the image is damaged: " + error_);
        call();
    }

    static void on_error(png_structp png, png_const_charp message) {
        static_cast<PngRaster*>(png_get_error_ptr(png))->error_ = message;
        png_longjmp(png, 1);
    }

    static void on_read(png_structp png, png_bytep bytes, std::size_t count) {
        std::ifstream& stream = static_cast<PngRaster*>(png_get_io_ptr(png))->stream_;
        if (!stream.read(reinterpret_cast<char*>(bytes), static_cast<std::streamsize>(count)))
            png_error(png, "it cannot be read");
    }

    std::ifstream stream_;
    std::string error_;
    PngDecoder decoder_;
    int passes_ = 1;
    int row_ = 0;
    std::vector<std::uint8_t> pixels_;
};

}  // namespace

std::unique_ptr<Raster> open_png_raster(const std::filesystem::path& file) {
    return std::make_unique<PngRaster>(file);
}

}  // namespace scenery
