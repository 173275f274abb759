#include "renderer/formats/png_writer.h"

#include <libdeflate.h>
#include <png.h>
#include <scenery/error.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <csetjmp>
#include <exception>
#include <memory>
#include <span>
#include <utility>

#include "renderer/formats/files.h"
#include "renderer/formats/safe_file.h"

namespace scenery {
namespace {

/// Left unset, as most of a compressor's room is never written.
struct ByteBuffer {
    std::size_t size;
    std::unique_ptr<png_byte[]> bytes = std::make_unique_for_overwrite<png_byte[]>(size);
};

/// Whether most pixels are like their neighbours, so that a filter would gain little and cost time.
bool is_mostly_flat(const Bitmap& picture) {
    constexpr std::size_t stride = 97;
    std::size_t alike = 0;
    for (std::size_t at = 1; at < picture.pixels.size(); at += stride)
        alike += picture.pixels[at] == picture.pixels[at - 1] ? 1 : 0;
    return 2 * alike * stride > picture.pixels.size();
}

/// All of a picture as the content of an IDAT chunk. libdeflate is faster than zlib, but does not stream.
ByteBuffer deflated_rows(const Bitmap& picture) {
    const std::size_t row_bytes = sizeof(Color) * picture.size.x;
    const ByteBuffer filtered{(row_bytes + 1) * picture.size.y};
    const bool is_flat = is_mostly_flat(picture);
    for (int y = 0; y < picture.size.y; ++y) {
        png_byte* out = &filtered.bytes[y * (row_bytes + 1)];
        *out++ = is_flat ? PNG_FILTER_VALUE_NONE : PNG_FILTER_VALUE_SUB;
        if (is_flat) {
            std::copy_n(reinterpret_cast<const png_byte*>(&picture.at(0, y)), row_bytes, out);
            continue;
        }
        std::uint32_t left = 0;
        for (const Color color : std::span(&picture.at(0, y), picture.size.x)) {
            // Four subtractions at once, none of which borrows from the next.
            constexpr std::uint32_t tops = 0x80808080;
            const auto pixel = std::bit_cast<std::uint32_t>(color);
            const std::uint32_t change = ((pixel | tops) - (left & ~tops)) ^ ((pixel ^ ~left) & tops);
            out = std::copy_n(reinterpret_cast<const png_byte*>(&change), sizeof change, out);
            left = pixel;
        }
    }
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> deflater(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    if (!deflater) throw std::bad_alloc();
    ByteBuffer packed{libdeflate_zlib_compress_bound(deflater.get(), filtered.size)};
    packed.size = libdeflate_zlib_compress(deflater.get(), filtered.bytes.get(), filtered.size,
                                           packed.bytes.get(), packed.size);
    return packed;
}

}  // namespace

struct PngWriter::State {
    explicit State(const std::filesystem::path& path) : file(path), name(display_name(path)) {}
    ~State() { png_destroy_write_struct(&png, &info); }
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    /// libpng is C, so a failure leaves it by longjmp and becomes an exception here.
    template <typename Calls>
    void guarded(const Calls& calls) {
        if (setjmp(png_jmpbuf(png)) != 0) {
            if (failure) std::rethrow_exception(failure);
            throw Error(name, "", "cannot encode the picture");
        }
        calls();
    }

    static void write(png_structp png, png_bytep bytes, std::size_t count) {
        auto& state = *static_cast<State*>(png_get_io_ptr(png));
        try {
            state.file.write(bytes, count);
        } catch (const Error&) {
            state.failure = std::current_exception();
        }
        if (state.failure) png_longjmp(png, 1);
    }

    SafeFile file;
    std::string name;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    std::exception_ptr failure;
    bool came_whole = false;
};

PngWriter::PngWriter(const std::filesystem::path& file, glm::ivec2 size, int dpi)
    : state_(std::make_unique<State>(file)) {
    if (!state_->info) throw std::bad_alloc();
    state_->guarded([&] {
        png_structp png = state_->png;
        png_set_write_fn(png, state_.get(), State::write, [](png_structp) {});
        png_set_IHDR(png, state_->info, size.x, size.y, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        // Several times as fast as the defaults, for files about a fifth larger.
        png_set_compression_level(png, 1);
        png_set_filter(png, 0, PNG_FILTER_SUB);
        png_set_compression_buffer_size(png, 1 << 18);
        const auto dots_a_metre = static_cast<png_uint_32>(std::lround(dpi / 0.0254));
        if (dpi > 0) png_set_pHYs(png, state_->info, dots_a_metre, dots_a_metre, PNG_RESOLUTION_METER);
        png_write_info(png, state_->info);
    });
}

PngWriter::~PngWriter() = default;

void PngWriter::append(const Bitmap& rows) {
    state_->came_whole = std::cmp_equal(rows.size.y, png_get_image_height(state_->png, state_->info));
    if (state_->came_whole) {
        const ByteBuffer packed = deflated_rows(rows);
        state_->guarded([&] {
            png_write_chunk(state_->png, reinterpret_cast<png_const_bytep>("IDAT"), packed.bytes.get(),
                            packed.size);
            png_write_chunk(state_->png, reinterpret_cast<png_const_bytep>("IEND"), nullptr, 0);
        });
        return;
    }
    state_->guarded([&] {
        for (int y = 0; y < rows.size.y; ++y)
            png_write_row(state_->png, reinterpret_cast<png_const_bytep>(&rows.at(0, y)));
    });
}

void PngWriter::finish() {
    if (!state_->came_whole) state_->guarded([&] { png_write_end(state_->png, nullptr); });
    state_->file.commit();
}

void write_png(const std::filesystem::path& file, const Bitmap& picture) {
    PngWriter writer(file, picture.size);
    writer.append(picture);
    writer.finish();
}

}  // namespace scenery
