#include "renderer/draw/artwork_atlas.h"

#include <cmath>
#include <functional>
#include <glm/common.hpp>
#include <utility>

#include "renderer/draw/sprites/shelf_packer.h"

namespace scenery {

void ArtworkAtlas::begin_list(std::span<const Fill> fills, const DrawTarget& target) {
    in_atlas_.clear();
    in_spare_ = nullptr;
    std::vector<const ArtworkFill*> pieces;
    for (const Fill& fill : fills) {
        if (const auto* artwork = std::get_if<ArtworkFill>(&fill)) pieces.push_back(artwork);
    }
    if (pieces.empty()) return;
    const auto texels_of = [&](const ArtworkFill* piece) {
        return piece->pixels.size() * samples_for(*piece);
    };
    std::ranges::stable_sort(pieces, std::greater(),
                             [&](const ArtworkFill* piece) { return texels_of(piece).y; });

    ShelfPacker packer(glm::min(2 * target.size, gl_.max_texture_size));
    glm::ivec2 used{0};
    for (const ArtworkFill* piece : pieces) {
        const std::optional<glm::ivec2> corner = packer.place(texels_of(piece));
        if (!corner) continue;
        in_atlas_[piece] = {nullptr, *corner, samples_for(*piece)};
        used = glm::max(used, *corner + texels_of(piece));
    }
    if (in_atlas_.empty()) return;
    const GLuint framebuffer = gl_.draw_framebuffer;
    grow_target(gl_, atlas_, used);
    atlas_->bind();
    for (auto& [piece, place] : in_atlas_) {
        place.sheet = &*atlas_;
        paint(*piece, place, target.counts);
    }
    return_to(framebuffer, target);
}

PaintedArtwork ArtworkAtlas::find(const ArtworkFill& fill, const DrawTarget& target) {
    if (const auto found = in_atlas_.find(&fill); found != in_atlas_.end()) return found->second;
    if (std::exchange(in_spare_, &fill) == &fill) return {&*spare_, {0, 0}, samples_for(fill)};
    const GLuint framebuffer = gl_.draw_framebuffer;
    grow_target(gl_, spare_, fill.pixels.size() * samples_for(fill));
    spare_->bind();
    const PaintedArtwork place{&*spare_, {0, 0}, samples_for(fill)};
    paint(fill, place, target.counts);
    return_to(framebuffer, target);
    return place;
}

int ArtworkAtlas::samples_for(const ArtworkFill& fill) const {
    if (fill.items) return 1;
    // The artwork's edges are as soft as they should be only from the bake's density on.
    if (std::hypot(fill.to_pixels.x_axis.x, fill.to_pixels.x_axis.y) >= bake_density) return 1;
    const glm::ivec2 size = fill.pixels.size();
    return 2 * std::max(size.x, size.y) <= gl_.max_texture_size ? 2 : 1;
}

void ArtworkAtlas::paint(const ArtworkFill& fill, const PaintedArtwork& place, DrawCounts& counts) const {
    if (fill.items) {
        draw_nested_(*fill.items, place.corner, counts);
        return;
    }
    const Transform to_texels =
        Transform::of(-fill.pixels.min * place.samples, 0, glm::dvec2(place.samples)) * fill.to_pixels;
    const Rect margined = fill.pattern.grown(1 / fill.to_pixels.axis_lengths().x);
    const ArtworkSource& source = fill.source;
    painter_.paint(make_artwork(*source.artist, source.tint, margined.min, margined.size(), source.varied),
                   to_texels * Transform{margined.min - fill.pattern.min},
                   IntRect::at(place.corner, fill.pixels.size() * place.samples));
}

void ArtworkAtlas::return_to(GLuint framebuffer, const DrawTarget& target) const {
    gl_.draw_into(framebuffer);
    target.enter(gl_);
}

}  // namespace scenery
