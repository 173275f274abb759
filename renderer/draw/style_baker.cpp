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
    unpainted_.reset();
    uploaded_.reset();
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
    if (uploaded_) {
        if (!time.grant_step()) return std::nullopt;
        auto [texture, mips] = *std::exchange(uploaded_, std::nullopt);
        return finish_mips(gl_, std::move(texture), mips);
    }
    if (artwork_.started() || unpainted_) {
        if (artwork_.started() && (time.waits() || artwork_.done())) {
            unpainted_ = artwork_.take(true);
            triangles_painted_ = 0;
        }
        if (unpainted_ && time.grant_step()) paint_artwork(time.waits());
    } else if (plan_.started() || items_) {
        if (plan_.started() && (time.waits() || plan_.done())) items_ = *plan_.take(true);
        if (items_ && time.grant_step() && prefabs_.prepare(*items_, time.waits()))
            paint(*std::exchange(items_, nullptr));
    } else if (!pixels_.started()) {
        if (time.grant_step()) read_back();
    } else if (time.grant_result(pixels_)) {
        MipPixels mips = *pixels_.take(true);
        Texture texture = upload_base(gl_, mips, GL_REPEAT);
        uploaded_.emplace(std::move(texture), std::move(mips));
    }
    return std::nullopt;
}

void StyleBaker::paint_artwork(bool waits) {
    // Shares that are about 4 ms each on llvmpipe. A GPU takes it all in a moment.
    constexpr std::size_t fewest_shares = 6;
    constexpr std::size_t most_triangles_a_share = 8000;
    const std::size_t triangles = unpainted_->indices.size() / 3;
    const std::size_t share = waits || !gl_.is_llvmpipe
                                  ? triangles
                                  : std::min(triangles / fewest_shares + 1, most_triangles_a_share);
    const glm::ivec2 size = glm::ivec2(style_->key.width, style_->key.height) + 2 * overscan * bake_density;
    grow_target(gl_, target_, size);
    target_->bind();
    painter_.paint(*unpainted_, Transform::of({0, 0}, 0, glm::dvec2(bake_density)), {{0, 0}, size},
                   triangles_painted_, share);
    triangles_painted_ += share;
    if (triangles_painted_ >= triangles) unpainted_.reset();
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
