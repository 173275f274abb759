#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "materials/bitmap.h"
#include "renderer/geometry/rect.h"
#include "renderer/scene/tiles/cell.h"
#include "renderer/scene/tiles/shape.h"

namespace scenery {

struct TileImage {
    Bitmap bitmap;  ///< Premultiplied.
    std::uint64_t hash = 0;
};

using TileImageRef = std::shared_ptr<const TileImage>;

/// Premultiplies `bitmap`, and hashes it.
[[nodiscard]] TileImageRef make_tile_image(Bitmap bitmap);

struct TileFrame {
    std::uint32_t number = 0;  ///< Of the tile whose picture is shown.
    std::uint32_t milliseconds = 0;

    bool operator==(const TileFrame&) const = default;
};

/// What few tiles have.
struct TileDetails {
    std::vector<TileFrame> frames;
    std::vector<MapShape> shapes;  ///< In the tile's pixels.
    MetadataRef metadata;
};

enum class TileSizing : std::uint8_t { own_size, fill_cell };

struct Tile {
    TileImageRef image;  ///< Null for a number that stands for no tile.
    IntRect rect;        ///< In `image`; never empty if there is one.
    glm::ivec2 offset{0};
    TileSizing sizing = TileSizing::own_size;
    bool keeps_aspect = false;  ///< When it is drawn at another size.
    std::shared_ptr<const TileDetails> details;

    // `TileTable` fills these in. They hold for every frame.
    bool opaque = false;
    bool blank = false;
    bool animated = false;
    bool lacks_frames = false;
    std::uint32_t atlas = 0;
};

/// A run of tile numbers whose pictures, with those of their frames, share a texture.
struct TileAtlas {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    std::int64_t pixels = 0;
    std::uint64_t hash = 0;
};

/// Every tile of a map, from all of its tilesets, by number.
class TileTable {
public:
    /// The first of `tiles` has number 1.
    explicit TileTable(std::vector<Tile> tiles);

    /// Whether it was made from tiles that are the same as these in every way.
    [[nodiscard]] bool holds(std::span<const Tile> tiles) const;

    /// The number that `cell` is drawn with: its own, or 0 for the marker if there is no such tile.
    [[nodiscard]] std::uint32_t drawn_number(TileCell cell) const {
        const std::uint32_t number = tile_number(cell);
        return number < tiles_.size() && tiles_[number].image ? number : 0;
    }
    [[nodiscard]] const Tile& operator[](std::uint32_t drawn_number) const { return tiles_[drawn_number]; }
    /// The highest number.
    [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(tiles_.size() - 1); }

    /// The tile whose picture a tile shows at that time: itself, unless it is animated.
    [[nodiscard]] std::uint32_t frame_at(std::uint32_t drawn_number, double seconds) const;
    /// Every tile whose picture a tile ever shows.
    [[nodiscard]] std::vector<std::uint32_t> pictures_of(std::uint32_t drawn_number) const;

    [[nodiscard]] const std::vector<TileAtlas>& atlases() const { return atlases_; }
    /// Of all that meshes depend on.
    [[nodiscard]] std::uint64_t layout_hash() const { return layout_hash_; }
    /// Of the pixels too.
    [[nodiscard]] std::uint64_t picture_hash() const { return picture_hash_; }

private:
    void survey_pictures();
    void group_into_atlases();

    std::vector<Tile> tiles_;
    std::vector<TileAtlas> atlases_;
    std::uint64_t layout_hash_ = 0;
    std::uint64_t picture_hash_ = 0;
};

}  // namespace scenery
