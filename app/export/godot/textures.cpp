#include "app/export/godot/textures.h"

#include <fmt/core.h>

#include <cmath>

#include "app/export/period_picture.h"
#include "materials/color.h"

namespace scenery {
namespace {

constexpr int sheet_side = 1024;

}  // namespace

int GodotTextures::enlargement(glm::ivec2 size, Filter filter, double units_a_pixel) const {
    constexpr int most = 8;
    constexpr int longest_side = 4096;
    if (!file_.is_three() || filter != Filter::nearest) return 1;
    int factor = 1;
    while (factor < std::min<double>(most, units_a_pixel * job_.rasterizer.scale()) &&
           std::max(size.x, size.y) * factor * 2 <= longest_side)
        factor *= 2;
    return factor;
}

std::string GodotTextures::import_settings(Filter filter, bool repeats) const {
    constexpr const char* head =
        "[remap]\n\nimporter=\"texture\"\ntype=\"{}\"\n\n[params]\n\ncompress/mode=0\n{}";
    return fmt::format(head, file_.pick("StreamTexture", "CompressedTexture2D"),
                       !file_.is_three()
                           ? "mipmaps/generate=true\n"
                           : fmt::format("flags/repeat={}\nflags/filter={}\nflags/mipmaps=true\n",
                                         repeats ? 1 : 0, filter == Filter::linear));
}

GodotTexture GodotTextures::add(const std::string& label, Bitmap picture, Filter filter, bool repeats,
                                int enlarged) {
    job_.rasterizer.report_progress();
    const glm::ivec2 size = picture.size;
    picture = resized(std::move(picture), size * enlarged, Filter::nearest);
    bleed_colors(picture);
    const std::string path = job_.files.add_picture(label, picture, import_settings(filter, repeats));
    std::string& reference = references_[path];
    if (reference.empty()) reference = file_.add_texture(path);
    return {reference, size, enlarged, filter, repeats};
}

const GodotTexture& GodotTextures::period_of(const Finish& finish, Color tint) {
    const std::string color = to_hex(with_alpha(tint, 255));
    GodotTexture& texture = periods_[{finish.name, color}];
    if (!texture.reference.empty()) return texture;
    const auto [scene, view] = period_picture(job_.document, finish, tint);
    const Filter filter = finish.image() ? finish.image()->filter : Filter::linear;
    const glm::ivec2 size(view.width, view.height);
    return texture = add(finish.name + color, job_.rasterizer.draw(scene, view), filter, true,
                         enlargement(size, filter, finish.period.x / size.x));
}

const GodotTexture& GodotTextures::of(const ImageRef& image, Filter filter, double units_a_pixel) {
    const int enlarged = enlargement(image->size, filter, units_a_pixel);
    GodotTexture& texture = images_[{image, filter, enlarged}];
    if (texture.reference.empty())
        texture = add(image->path.stem().string(), image->decode(), filter, false, enlarged);
    return texture;
}

const GodotTexture& GodotTextures::of(const TileImageRef& image, Filter filter, double units_a_pixel) {
    const glm::ivec2 size = image->bitmap.size;
    const int enlarged = enlargement(size, filter, units_a_pixel);
    GodotTexture& texture = images_[{image, filter, enlarged}];
    if (texture.reference.empty())
        texture = add("tiles", picture_of({.image = image, .rect = {{0, 0}, size}}), filter, false, enlarged);
    return texture;
}

void GodotTextures::set_filter(GodotNode& node, Filter filter) const {
    // CanvasItem's TEXTURE_FILTER_NEAREST_WITH_MIPMAPS and TEXTURE_FILTER_LINEAR_WITH_MIPMAPS.
    if (!file_.is_three()) node.set("texture_filter", filter == Filter::nearest ? "3" : "4");
}

void GodotTextures::set_texture(GodotNode& node, const GodotTexture& texture) const {
    set_filter(node, texture.filter);
    // TEXTURE_REPEAT_ENABLED and TEXTURE_REPEAT_DISABLED.
    if (!file_.is_three()) node.set("texture_repeat", texture.repeats ? "2" : "1");
    node.set("texture", texture.reference);
}

void GodotTextures::make_sprite(GodotNode& node, const GodotTexture& texture, const Rect& region,
                                const Transform& place) const {
    const double enlarged = texture.enlarged;
    node.type = file_.pick("Sprite", "Sprite2D");
    set_transform(node, place * Transform::of({0, 0}, 0, 1.0 / (region.size() * enlarged)));
    set_texture(node, texture);
    node.set("centered", "false");
    if (region != Rect{{0, 0}, texture.size})
        node.set("region_enabled", "true")
            .set("region_rect", godot_rect({region.min * enlarged, region.max * enlarged}));
}

void GodotTextures::rasterize(RasterOrder order, std::shared_ptr<const std::vector<GodotNode*>> parents) {
    // Enough for three mip levels.
    order.gutter = 8;
    order.take = [this, parents = std::move(parents), label = order.name](RasterChunk chunk) {
        const PlacedChunk placed{{chunk.shown.min, chunk.shown.max}, chunk.area, parents};
        const bool is_small = std::max(chunk.picture.size.x, chunk.picture.size.y) <= sheet_side / 2;
        is_small ? add_to_sheet(chunk.picture, placed)
                 : add_sprites(add(label, std::move(chunk.picture)), placed);
    };
    job_.rasterizer.order(std::move(order));
}

void GodotTextures::rasterize(RasterOrder order, GodotNode& parent) {
    rasterize(std::move(order), std::make_shared<const std::vector<GodotNode*>>(1, &parent));
}

void GodotTextures::add_sprites(const GodotTexture& texture, const PlacedChunk& chunk) const {
    for (GodotNode* parent : *chunk.parents)
        make_sprite(parent->add("", ""), texture, chunk.region,
                    Transform::of(chunk.area.min, 0, chunk.area.size()));
}

void GodotTextures::add_to_sheet(const Bitmap& picture, PlacedChunk chunk) {
    std::optional<glm::ivec2> corner = packer_.place(picture.size);
    if (!corner) {
        finish_sheet();
        sheet_ = Bitmap(glm::ivec2(sheet_side));
        packer_ = ShelfPacker(sheet_.size);
        corner = packer_.place(picture.size);
    }
    paste(sheet_, picture, *corner);
    sheet_used_ = sheet_used_.united(IntRect::at(*corner, picture.size));
    chunk.region = chunk.region.moved(*corner);
    on_sheet_.push_back(std::move(chunk));
}

void GodotTextures::finish_sheet() {
    if (on_sheet_.empty()) return;
    const GodotTexture texture = add("sprites", padded_crop(sheet_, std::exchange(sheet_used_, {})));
    for (const PlacedChunk& chunk : std::exchange(on_sheet_, {})) add_sprites(texture, chunk);
}

void GodotTextures::finish() {
    job_.rasterizer.finish();
    finish_sheet();
}

}  // namespace scenery
