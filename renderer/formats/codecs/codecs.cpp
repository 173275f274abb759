#include "renderer/formats/codecs/codecs.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include "renderer/geometry/limits.h"

namespace scenery {

Bitmap decode_image(std::string_view bytes, const std::string& file) {
    if (is_aseprite(bytes)) return decode_aseprite(bytes, file);
    return upright(is_webp(bytes) ? decode_webp(bytes, file) : decode_with_stb(bytes, file), bytes);
}

void check_image_size(std::int64_t width, std::int64_t height, const std::string& file) {
    if (width <= max_image_side && height <= max_image_side && width * height <= max_image_pixels) return;
    throw Error(file, "",
                fmt::format("the image is {} x {} pixels, past the limit of {} pixels in all and {} a side",
                            width, height, max_image_pixels, max_image_side));
}

}  // namespace scenery
