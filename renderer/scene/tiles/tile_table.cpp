#include "renderer/scene/tiles/tile_table.h"

#include <cmath>
#include <unordered_set>

#include "cache/hash.h"

namespace scenery {
namespace {

/// An atlas is closed once it holds this many, so that a view loads only the tilesets that it shows.
constexpr std::int64_t usual_atlas_pixels = std::int64_t{2048} * 2048;

Tile marker_tile() {
    Bitmap checks({2, 2}, {255, 0, 255, 255});
    checks.at(1, 0) = checks.at(0, 1) = {40, 0, 40, 255};
    return {.image = make_tile_image(std::move(checks)),
            .rect = {{0, 0}, {2, 2}},
            .sizing = TileSizing::fill_cell};
}

/// Stops as soon as the tile is known to be neither opaque nor blank.
void survey_alpha(Tile& tile) {
    tile.opaque = tile.blank = true;
    for (int y = tile.rect.min.y; y < tile.rect.max.y && (tile.opaque || tile.blank); ++y) {
        for (int x = tile.rect.min.x; x < tile.rect.max.x; ++x) {
            const std::uint8_t alpha = tile.image->bitmap.at(x, y).a;
            tile.opaque = tile.opaque && alpha == 255;
            tile.blank = tile.blank && alpha == 0;
        }
    }
}

std::uint64_t hash_pair(std::uint64_t hash, glm::ivec2 pair) {
    return hash_combine(hash_combine(hash, pair.x), pair.y);
}

template <typename T>
bool same_value(const std::shared_ptr<const T>& a, const std::shared_ptr<const T>& b) {
    return a == b || (a && b && *a == *b);
}

bool same_shape(const MapShape& a, const MapShape& b) {
    return a.kind == b.kind && a.place == b.place && a.size == b.size && same_value(a.points, b.points) &&
           same_value(a.text, b.text) && same_value(a.metadata, b.metadata);
}

bool same_details(const TileDetails* a, const TileDetails* b) {
    if (!a || !b) return a == b;
    return a->frames == b->frames && same_value(a->metadata, b->metadata) &&
           std::ranges::equal(a->shapes, b->shapes, same_shape);
}

bool same_tile(const Tile& a, const Tile& b) {
    return a.image == b.image && a.rect == b.rect && a.offset == b.offset && a.sizing == b.sizing &&
           a.keeps_aspect == b.keeps_aspect && same_details(a.details.get(), b.details.get());
}

}  // namespace

TileImageRef make_tile_image(Bitmap bitmap) {
    premultiply(bitmap);
    const std::uint64_t hash = hash_of(bitmap);
    return std::make_shared<TileImage>(TileImage{std::move(bitmap), hash});
}

TileTable::TileTable(std::vector<Tile> tiles) : tiles_(std::move(tiles)) {
    tiles_.insert(tiles_.begin(), marker_tile());
    survey_pictures();
    group_into_atlases();
    for (const Tile& tile : tiles_) {
        layout_hash_ = hash_pair(hash_pair(layout_hash_, tile.rect.size()), tile.offset);
        for (const bool flag :
             {tile.sizing == TileSizing::fill_cell, tile.keeps_aspect, tile.blank, tile.animated})
            layout_hash_ = hash_combine(layout_hash_, flag ? 1 : 0);
        layout_hash_ = hash_combine(layout_hash_, tile.atlas);
    }
    picture_hash_ = layout_hash_;
    for (const TileAtlas& atlas : atlases_) picture_hash_ = hash_combine(picture_hash_, atlas.hash);
}

bool TileTable::holds(std::span<const Tile> tiles) const {
    return std::ranges::equal(std::span(tiles_).subspan(1), tiles, same_tile);
}

void TileTable::survey_pictures() {
    std::vector<glm::bvec2> own(tiles_.size());
    for (std::uint32_t number = 0; number <= count(); ++number) {
        Tile& tile = tiles_[number];
        if (tile.image) survey_alpha(tile);
        own[number] = {tile.opaque, tile.blank};
    }
    for (std::uint32_t number = 0; number <= count(); ++number) {
        Tile& tile = tiles_[number];
        if (!tile.details || tile.details->frames.empty()) continue;
        const std::vector<std::uint32_t> pictures = pictures_of(number);
        tile.animated = pictures.size() > 1;
        tile.lacks_frames = std::ranges::count(pictures, 0U) > 0;
        tile.opaque = std::ranges::all_of(pictures, [&](std::uint32_t shown) { return own[shown].x; });
        tile.blank = std::ranges::all_of(pictures, [&](std::uint32_t shown) { return own[shown].y; });
    }
}

void TileTable::group_into_atlases() {
    std::unordered_set<std::uint32_t> held;
    atlases_.emplace_back();
    for (std::uint32_t number = 0; number <= count(); ++number) {
        Tile& tile = tiles_[number];
        if (!tile.image) continue;
        if (atlases_.back().pixels + static_cast<std::int64_t>(tile.rect.area()) > usual_atlas_pixels) {
            atlases_.push_back({.first = number});
            held.clear();
        }
        TileAtlas& atlas = atlases_.back();
        for (const std::uint32_t shown : pictures_of(number)) {
            const Tile& picture = tiles_[shown];
            if (held.insert(shown).second) atlas.pixels += static_cast<std::int64_t>(picture.rect.area());
            atlas.hash = hash_combine(hash_combine(atlas.hash, shown), picture.image->hash);
            atlas.hash = hash_pair(hash_pair(atlas.hash, picture.rect.min), picture.rect.max);
        }
        atlas.hash = hash_combine(atlas.hash, number);
        atlas.end = number + 1;
        tile.atlas = static_cast<std::uint32_t>(atlases_.size() - 1);
    }
}

std::vector<std::uint32_t> TileTable::pictures_of(std::uint32_t drawn_number) const {
    const TileDetails* details = tiles_[drawn_number].details.get();
    if (!details || details->frames.empty()) return {drawn_number};
    std::vector<std::uint32_t> pictures;
    pictures.reserve(details->frames.size());
    for (const TileFrame& frame : details->frames) pictures.push_back(this->drawn_number(frame.number));
    return pictures;
}

std::uint32_t TileTable::frame_at(std::uint32_t drawn_number, double seconds) const {
    const TileDetails* details = tiles_[drawn_number].details.get();
    if (!details || details->frames.empty()) return drawn_number;
    // As in Tiled, a frame of no duration ends the animation and stays.
    double loop = 0;
    for (const TileFrame& frame : details->frames)
        loop += frame.milliseconds == 0 ? HUGE_VAL : frame.milliseconds;
    // The nudge makes 0.3 s, which a double holds as a little less, 300 ms.
    double rest = std::fmod(std::floor(seconds * 1000 + 1e-4), loop);
    if (rest < 0) rest = std::isinf(loop) ? 0 : rest + loop;
    for (const TileFrame& frame : details->frames) {
        rest -= frame.milliseconds;
        if (rest < 0 || frame.milliseconds == 0) return this->drawn_number(frame.number);
    }
    return this->drawn_number(details->frames.front().number);
}

}  // namespace scenery
