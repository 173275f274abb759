#include "app/platform/offscreen.h"

#include "app/platform/picture_file.h"
#include "app/platform/stop_signals.h"

namespace scenery {
namespace {

/// A picture up to this many pixels is drawn whole; a larger one in strips of at most half as many.
constexpr int most_pixels_at_once = 4096 * 2304;

int longest_side(const Gl& gl) {
    return std::min(get_integer(gl, GL_MAX_TEXTURE_SIZE), 8192);
}

}  // namespace

void Offscreen::bind(glm::ivec2 size) {
    size_ = size;
    if (!target_ || size.x > target_->size().x || size.y > target_->size().y) {
        target_.reset();
        target_.emplace(gl_, size, has_depth_ ? RenderTarget::Depth::with : RenderTarget::Depth::none,
                        has_depth_ ? TexelOrder::rgba : TexelOrder::for_blits);
    }
    target_->bind();
}

void Offscreen::draw(Renderer& renderer, const Scene& scene, View view, Pacing pacing) {
    const Stoppable drawing(renderer.stats());
    view.use_depth = has_depth_;
    bind(view.crop ? glm::ivec2(view.crop->width, view.crop->height) : glm::ivec2(view.width, view.height));
    renderer.prepare(scene, view, pacing);
    renderer.draw();
    gl_.BindFramebuffer(GL_FRAMEBUFFER, 0);
}

Bitmap finish_reading(RawPicture raw) {
    std::uint8_t common_alpha = 255;
    for (Color& pixel : raw.pixels.pixels) {
        if (raw.is_bgra) std::swap(pixel.r, pixel.b);
        common_alpha &= pixel.a;
    }
    if (common_alpha != 255) unpremultiply(raw.pixels);
    return upside_down(std::move(raw.pixels));
}

RawPicture Offscreen::read_raw() const {
    // In the order that it is stored in, which takes the driver only a copy.
    RawPicture raw{target_->read({{0, 0}, size_}, has_depth_ ? GL_RGBA : GL_BGRA), !has_depth_};
    gl_.BindFramebuffer(GL_FRAMEBUFFER, 0);
    throw_on_gl_error(gl_, "draw the picture");
    return raw;
}

Bitmap Offscreen::read() const {
    return finish_reading(read_raw());
}

bool Offscreen::draws_whole(const View& view) const {
    return std::max(view.width, view.height) <= longest_side(gl_) &&
           view.width * view.height <= most_pixels_at_once;
}

void Offscreen::write_picture(Renderer& renderer, const Scene& scene, const View& view, Pacing pacing,
                              const std::filesystem::path& file) {
    const Stoppable writing(renderer.stats());
    const std::unique_ptr<PictureWriter> picture = open_picture_file(file, {view.width, view.height});
    draw_rows(renderer, scene, view, pacing, [&](const Bitmap& rows) { picture->append(rows); });
    picture->finish();
}

void Offscreen::draw_rows(Renderer& renderer, const Scene& scene, const View& view, Pacing pacing,
                          const std::function<void(const Bitmap&)>& take) {
    if (draws_whole(view)) {
        draw(renderer, scene, view, pacing);
        return take(read());
    }
    for (int top = 0; top < view.height;) {
        const Bitmap strip = draw_strip(renderer, scene, view, top);
        take(strip);
        top += strip.size.y;
    }
}

Bitmap Offscreen::draw_strip(Renderer& renderer, const Scene& scene, View view, int top) {
    const int most_side = longest_side(gl_);
    Bitmap strip(
        {view.width, std::min({most_pixels_at_once / 2 / view.width, most_side, view.height - top})});
    for (int left = 0; left < view.width; left += most_side) {
        view.crop = Crop{left, top, std::min(most_side, view.width - left), strip.size.y};
        draw(renderer, scene, view, Pacing::settled);
        const Bitmap part = read();
        for (int y = 0; y < part.size.y; ++y) std::copy_n(&part.at(0, y), part.size.x, &strip.at(left, y));
    }
    return strip;
}

}  // namespace scenery
