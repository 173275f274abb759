#include "renderer/formats/png_writer.h"

#include <png.h>
#include <scenery/error.h>

#include <csetjmp>
#include <exception>

#include "renderer/formats/files.h"
#include "renderer/formats/safe_file.h"

namespace scenery {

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
};

PngWriter::PngWriter(const std::filesystem::path& file, glm::ivec2 size)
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
        png_write_info(png, state_->info);
    });
}

PngWriter::~PngWriter() = default;

void PngWriter::append(const Bitmap& rows) {
    state_->guarded([&] {
        for (int y = 0; y < rows.size.y; ++y)
            png_write_row(state_->png, reinterpret_cast<png_const_bytep>(&rows.at(0, y)));
    });
}

void PngWriter::finish() {
    state_->guarded([&] { png_write_end(state_->png, nullptr); });
    state_->file.commit();
}

void write_png(const std::filesystem::path& file, const Bitmap& picture) {
    PngWriter writer(file, picture.size);
    writer.append(picture);
    writer.finish();
}

}  // namespace scenery
