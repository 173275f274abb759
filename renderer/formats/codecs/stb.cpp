#include <scenery/error.h>
#include <stb_image.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "renderer/formats/codecs/codecs.h"

namespace scenery {
namespace {

/// stb_image pads a file that ends early, so it reads through this, which notices.
struct ImageStream {
    std::string_view rest;
    bool ran_out = false;
};

constexpr stbi_io_callbacks stream_callbacks{
    .read =
        [](void* user, char* out, int size) {
            auto& stream = *static_cast<ImageStream*>(user);
            const std::size_t count = stream.rest.copy(out, size);
            stream.rest.remove_prefix(count);
            stream.ran_out = stream.ran_out || (count == 0 && size > 0);
            return static_cast<int>(count);
        },
    .skip =
        [](void* user, int count) {
            std::string_view& rest = static_cast<ImageStream*>(user)->rest;
            rest.remove_prefix(std::min<std::size_t>(std::max(count, 0), rest.size()));
        },
    .eof = [](void* user) { return static_cast<ImageStream*>(user)->rest.empty() ? 1 : 0; },
};

glm::ivec2 checked_image_size(std::string_view bytes, const std::string& file) {
    glm::ivec2 size{0};
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    if (stbi_info_from_memory(data, static_cast<int>(bytes.size()), &size.x, &size.y, nullptr) == 0) {
        // stb_image gives no size for a PNG that it finds too large, so take it from the header.
        constexpr std::size_t width_offset = 16;
        if (bytes.starts_with("\x89PNG") && bytes.size() >= width_offset + 8) {
            const auto side = [&](std::size_t at) {
                return (data[at] & 0x7f) << 24 | data[at + 1] << 16 | data[at + 2] << 8 | data[at + 3];
            };
            size = {side(width_offset), side(width_offset + 4)};
        }
    }
    size.y = size.y < 0 && size.y != INT32_MIN ? -size.y : size.y;  // A top-down BMP.
    if (size.x <= 0 || size.y <= 0) {
        throw Error(file, "",
                    "this is not a PNG, JPEG, GIF, WebP or Aseprite image, or its start is damaged");
    }
    check_image_size(size.x, size.y, file);
    return size;
}

}  // namespace

Bitmap decode_with_stb(std::string_view bytes, const std::string& file) {
    glm::ivec2 size = checked_image_size(bytes, file);
    ImageStream stream{bytes};
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_callbacks(&stream_callbacks, &stream, &size.x, &size.y, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    if (!pixels && stbi_failure_reason() && std::strcmp(stbi_failure_reason(), "outofmem") == 0)
        throw std::bad_alloc();
    if (!pixels || stream.ran_out) throw Error(file, "", "the image is truncated or damaged");
    Bitmap bitmap(size);
    std::memcpy(static_cast<void*>(bitmap.pixels.data()), pixels.get(), bitmap.pixels.size() * sizeof(Color));
    return bitmap;
}

}  // namespace scenery
