#include "app/export/pictures.h"

#include <stb_image_resize.h>

#include <glm/common.hpp>
#include <glm/vec4.hpp>
#include <new>

#include "materials/color.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

/// The mean colour of those pixels of `area` that show. It is clear if none does.
Color mean_ink(const Bitmap& picture, IntRect area) {
    area = area.clipped({{0, 0}, picture.size});
    int red = 0;
    int green = 0;
    int blue = 0;
    int weight = 0;
    for (int y = area.min.y; y < area.max.y; ++y) {
        for (int x = area.min.x; x < area.max.x; ++x) {
            const Color pixel = picture.at(x, y);
            red += pixel.r * pixel.a;
            green += pixel.g * pixel.a;
            blue += pixel.b * pixel.a;
            weight += pixel.a;
        }
    }
    if (weight == 0) return {0, 0, 0, 0};
    const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / weight); };
    return {mean(red), mean(green), mean(blue), 255};
}

}  // namespace

Bitmap padded_crop(const Bitmap& picture, const IntRect& area) {
    Bitmap part(area.size());
    for (int y = 0; y < part.size.y; ++y) {
        const Color* from = &picture.at(0, std::clamp(area.min.y + y, 0, picture.size.y - 1));
        Color* to = &part.at(0, y);
        for (int x = 0; x < part.size.x; ++x) to[x] = from[std::clamp(area.min.x + x, 0, picture.size.x - 1)];
    }
    return part;
}

void paste(Bitmap& picture, const Bitmap& part, glm::ivec2 corner) {
    for (int y = 0; y < part.size.y; ++y)
        std::copy_n(&part.at(0, y), part.size.x, &picture.at(corner.x, corner.y + y));
}

Bitmap resized(Bitmap picture, glm::ivec2 size, Filter filter) {
    if (picture.size == size) return picture;
    Bitmap result(size);
    constexpr int channels = 4;
    constexpr int alpha_channel = 3;
    if (stbir_resize_uint8_generic(&picture.pixels[0].r, picture.size.x, picture.size.y, 0,
                                   &result.pixels[0].r, size.x, size.y, 0, channels, alpha_channel, 0,
                                   STBIR_EDGE_CLAMP,
                                   filter == Filter::nearest ? STBIR_FILTER_BOX : STBIR_FILTER_TRIANGLE,
                                   STBIR_COLORSPACE_LINEAR, nullptr) == 0)
        throw std::bad_alloc();
    return result;
}

Bitmap tinted(Bitmap picture, Color tint) {
    if (tint == white) return picture;
    for (Color& pixel : picture.pixels) pixel = multiplied(pixel, tint);
    return picture;
}

Bitmap picture_of(const Tile& tile) {
    Bitmap picture = padded_crop(tile.image->bitmap, tile.rect);
    unpremultiply(picture);
    return picture;
}

IntRect inked_part(const Bitmap& picture, const IntRect& area) {
    IntRect inked{area.max, area.min};
    for (int y = area.min.y; y < area.max.y; ++y) {
        const Color* row = &picture.at(0, y);
        int first = area.min.x;
        int end = area.max.x;
        while (first < end && row[first].a == 0) ++first;
        while (first < end && row[end - 1].a == 0) --end;
        if (first < end) inked = inked.united({{first, y}, {end, y + 1}});
    }
    return inked;
}

void bleed_colors(Bitmap& picture) {
    const auto is_clear = [](Color pixel) { return pixel.a == 0; };
    if (picture.pixels.size() == 1 || std::ranges::none_of(picture.pixels, is_clear)) return;
    // Each coarse pixel reaches one past its own, so that all round the ink have its colours.
    constexpr int step = 4;
    Bitmap coarse((picture.size + step - 1) / step);
    for (int y = 0; y < coarse.size.y; ++y) {
        for (int x = 0; x < coarse.size.x; ++x)
            coarse.at(x, y) = mean_ink(picture, IntRect::at({x * step, y * step}, {step, step}).grown(1));
    }
    bleed_colors(coarse);
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            Color& pixel = picture.at(x, y);
            if (is_clear(pixel)) pixel = with_alpha(coarse.at(x / step, y / step), 0);
        }
    }
}

glm::ivec2 whole_pixels(glm::dvec2 size) {
    return glm::clamp(glm::round(size), 1.0, 1e9);
}

bool fits_an_image(glm::dvec2 size) {
    constexpr double longest_texture = 16'384;
    return std::max(size.x, size.y) <= longest_texture && size.x * size.y <= max_image_pixels;
}

}  // namespace scenery
