#include <scenery/error.h>

#include <array>
#include <csetjmp>
#include <cstdio>
#include <exception>
#include <vector>

// It needs FILE and size_t to be declared first.
#include <jpeglib.h>

#include "app/platform/picture_file.h"
#include "materials/color.h"
#include "renderer/formats/files.h"
#include "renderer/formats/safe_file.h"

namespace scenery {
namespace {

class JpegWriter final : public PictureWriter {
public:
    explicit JpegWriter(const std::filesystem::path& file) : file_(file), name_(display_name(file)) {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = [](j_common_ptr jpeg) { std::longjmp(of(jpeg->client_data).escape_, 1); };
        sink_.init_destination = [](j_compress_ptr jpeg) { of(jpeg->client_data).flush(0); };
        sink_.empty_output_buffer = [](j_compress_ptr jpeg) -> boolean {
            of(jpeg->client_data).flush(buffer_size);
            return TRUE;
        };
        sink_.term_destination = [](j_compress_ptr jpeg) {
            of(jpeg->client_data).flush(buffer_size - jpeg->dest->free_in_buffer);
        };
    }
    ~JpegWriter() override { jpeg_destroy_compress(&jpeg_); }
    JpegWriter(const JpegWriter&) = delete;
    JpegWriter& operator=(const JpegWriter&) = delete;

    void start(glm::ivec2 size, int dpi) {
        constexpr int quality = 92;
        guarded([&] {
            jpeg_create_compress(&jpeg_);
            jpeg_.dest = &sink_;
            jpeg_.image_width = size.x;
            jpeg_.image_height = size.y;
            jpeg_.input_components = 3;
            jpeg_.in_color_space = JCS_RGB;
            jpeg_set_defaults(&jpeg_);
            jpeg_set_quality(&jpeg_, quality, TRUE);
            // Colour at full resolution, as pixel art has edges of colour alone.
            jpeg_.comp_info[0].h_samp_factor = jpeg_.comp_info[0].v_samp_factor = 1;
            if (dpi > 0) {
                jpeg_.density_unit = 1;
                jpeg_.X_density = jpeg_.Y_density = static_cast<UINT16>(dpi);
            }
            jpeg_start_compress(&jpeg_, TRUE);
        });
    }

    void append(const Bitmap& rows) override {
        std::vector<JSAMPLE> row;
        for (int y = 0; y < rows.size.y; ++y) {
            row.clear();
            for (int x = 0; x < rows.size.x; ++x) {
                const Color pixel = over_white(rows.at(x, y));
                for (const JSAMPLE level : {pixel.r, pixel.g, pixel.b}) row.push_back(level);
            }
            JSAMPROW samples = row.data();
            guarded([&] { jpeg_write_scanlines(&jpeg_, &samples, 1); });
        }
    }

    void finish() override {
        guarded([&] { jpeg_finish_compress(&jpeg_); });
        file_.commit();
    }

private:
    static constexpr std::size_t buffer_size = 1 << 16;

    static JpegWriter& of(void* client_data) { return *static_cast<JpegWriter*>(client_data); }

    /// libjpeg is C, so a failure leaves it by longjmp and becomes an exception here.
    template <typename Calls>
    void guarded(const Calls& calls) {
        if (setjmp(escape_) != 0) {
            if (failure_) std::rethrow_exception(failure_);
            throw Error(name_, "", "cannot encode the picture");
        }
        calls();
    }

    void flush(std::size_t count) {
        try {
            file_.write(buffer_.data(), count);
        } catch (const std::exception&) {
            failure_ = std::current_exception();
        }
        if (failure_) std::longjmp(escape_, 1);
        sink_.next_output_byte = buffer_.data();
        sink_.free_in_buffer = buffer_size;
    }

    SafeFile file_;
    std::string name_;
    jpeg_compress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_destination_mgr sink_{};
    std::array<JOCTET, buffer_size> buffer_{};
    std::jmp_buf escape_{};
    std::exception_ptr failure_;
};

}  // namespace

std::unique_ptr<PictureWriter> open_jpeg_file(const std::filesystem::path& file, glm::ivec2 size, int dpi) {
    auto writer = std::make_unique<JpegWriter>(file);
    writer->start(size, dpi);
    return writer;
}

}  // namespace scenery
