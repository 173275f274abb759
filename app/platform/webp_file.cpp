#include <scenery/error.h>
#include <webp/encode.h>

#include <vector>

#include "app/platform/picture_file.h"
#include "renderer/formats/files.h"
#include "renderer/formats/safe_file.h"

namespace scenery {
namespace {

class WebpWriter final : public PictureWriter {
public:
    WebpWriter(const std::filesystem::path& file, glm::ivec2 size)
        : file_(file), name_(display_name(file)), size_(size) {
        pixels_.reserve(static_cast<std::size_t>(size.x) * size.y);
    }

    void append(const Bitmap& rows) override {
        pixels_.insert(pixels_.end(), rows.pixels.begin(), rows.pixels.end());
        if (std::ssize(pixels_) == std::ptrdiff_t{size_.x} * size_.y) encode();
    }

    void finish() override { file_.commit(); }

private:
    void encode() {
        std::uint8_t* bytes = nullptr;
        const std::size_t count =
            WebPEncodeLosslessRGBA(reinterpret_cast<const std::uint8_t*>(pixels_.data()), size_.x, size_.y,
                                   size_.x * static_cast<int>(sizeof(Color)), &bytes);
        const std::unique_ptr<void, void (*)(void*)> owner(bytes, WebPFree);
        if (count == 0) throw Error(name_, "", "cannot encode the picture");
        file_.write(bytes, count);
    }

    SafeFile file_;
    std::string name_;
    glm::ivec2 size_;
    std::vector<Color> pixels_;
};

}  // namespace

std::unique_ptr<PictureWriter> open_webp_file(const std::filesystem::path& file, glm::ivec2 size) {
    return std::make_unique<WebpWriter>(file, size);
}

}  // namespace scenery
