#include "renderer/draw/style_baker.h"

#include "materials/art/artists.h"
#include "materials/color.h"
#include "renderer/draw/mip_texture.h"
#include "renderer/plan/prefab_art.h"

namespace scenery {
namespace {

/// World units drawn around the period, so that its edge is drawn as its middle is.
constexpr int overscan = 4;

/// Filtering down from full density keeps the fine lines that drawing at a low one would break up.
MipPixels at_density(Bitmap full, const StyleKey& key) {
    while (full.size.x % 2 == 0 && full.size.y % 2 == 0 && full.size.x >= 2 * key.bitmap_size().x &&
           full.size.y >= 2 * key.bitmap_size().y)
        full = halved(full);
    return repeating_mips(full.size == key.bitmap_size() ? std::move(full)
                                                         : area_filtered(full, key.bitmap_size()));
}

/// `bitmap` is premultiplied.
MipPixels tinted(Bitmap bitmap, const StyleKey& key) {
    if (const Color tint = key.tint(); tint != white) {
        for (Color& pixel : bitmap.pixels) pixel = multiplied(pixel, tint);
    }
    return at_density(std::move(bitmap), key);
}

MipPixels tinted_image(const ImageAsset& image, const StyleKey& key) {
    Bitmap bitmap = image.decode();
    premultiply(bitmap);
    return tinted(std::move(bitmap), key);
}

Bitmap upside_down(Bitmap bitmap) {
    for (int top = 0, bottom = bitmap.size.y - 1; top < bottom; ++top, --bottom)
        std::swap_ranges(&bitmap.at(0, top), &bitmap.at(0, top + 1), &bitmap.at(0, bottom));
    return bitmap;
}

}  // namespace

void StyleBaker::start(const Style& style) {
    style_ = style;
    if (const ImageArt* image = style.finish.image()) {
        pixels_.start([asset = image->asset, key = style.key] { return tinted_image(*asset, key); });
        return;
    }
    if (const PrefabArtRef prefab = style.finish.prefab()) {
        plan_.start([prefab] { return plan_bake(*prefab); });
        return;
    }
    artwork_.start([artist = style.finish.artist(), key = style.key] {
        return make_artwork(*artist, key.tint(), glm::dvec2(-overscan), artist->period() + 2 * overscan);
    });
}

std::optional<Texture> StyleBaker::advance(TimeBudget& time) {
    std::optional<Texture> texture = step(time);
    while (time.waits() && !texture) texture = step(time);
    if (texture) style_.reset();
    return texture;
}

void StyleBaker::cancel() {
    artwork_.abandon();
    plan_.abandon();
    items_.reset();
    pixels_.abandon();
    style_.reset();
}

void StyleBaker::rest() {
    target_.reset();
    prefabs_.rest();
}

std::optional<Texture> StyleBaker::step(TimeBudget& time) {
    if (artwork_.started()) {
        if (time.grant_result(artwork_)) paint(*artwork_.take(true));
    } else if (plan_.started() || items_) {
        if (plan_.started() && (time.waits() || plan_.done())) items_ = *plan_.take(true);
        if (items_ && time.grant_step() && prefabs_.prepare(*items_, time.waits()))
            paint(*std::exchange(items_, nullptr));
    } else if (!pixels_.started()) {
        if (time.grant_step()) read_back();
    } else if (time.grant_result(pixels_)) {
        return upload_mips(gl_, *pixels_.take(true), GL_REPEAT);
    }
    return std::nullopt;
}

void StyleBaker::paint(const Artwork& artwork) {
    const glm::ivec2 size = glm::ivec2(style_->key.width, style_->key.height) + 2 * overscan * bake_density;
    grow_target(gl_, target_, size);
    target_->bind();
    painter_.paint(artwork, Transform::of({0, 0}, 0, glm::dvec2(bake_density)), {{0, 0}, size});
    throw_on_gl_error(gl_, "draw the artwork");
}

void StyleBaker::paint(const DrawList& items) {
    grow_target(gl_, target_, items.size);
    prefabs_.paint(items, *target_);
    throw_on_gl_error(gl_, "draw the prefab");
}

void StyleBaker::read_back() {
    const StyleKey& key = style_->key;
    const bool of_prefab = style_->finish.prefab() != nullptr;
    Bitmap period = target_->read(
        IntRect::at(glm::ivec2(of_prefab ? 0 : overscan * bake_density), {key.width, key.height}));
    ++readbacks_;
    throw_on_gl_error(gl_, "read the artwork back");
    pixels_.start([period = std::move(period), key, of_prefab]() mutable {
        return of_prefab ? tinted(upside_down(std::move(period)), key) : at_density(std::move(period), key);
    });
}

void warm_up_baking(const Gl& gl, const ArtworkPainter& painter) {
    const glm::ivec2 size{48, 24};
    const RenderTarget target(gl, size);
    target.bind();
    painter.paint(make_artwork(art::brick, white, {0, 0}, size), {}, {{0, 0}, size});
    std::ignore = upload_mips(gl, repeating_mips(Bitmap(size)), GL_REPEAT);
}

}  // namespace scenery
