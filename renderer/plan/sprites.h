#pragma once

#include <cstdint>
#include <vector>

#include "renderer/geometry/transform.h"
#include "renderer/scene/image_asset.h"

// Image items that are drawn from the atlas. It holds each picture at several sizes, half an octave apart,
// so one bilinear sample of the right one is enough.

namespace scenery {

/// A region with a longer side has a texture of its own.
inline constexpr int longest_atlas_side = 2048;

/// The length of a side at `level`, which is 0 for its own.
[[nodiscard]] int side_at_level(int side, int level);
/// The size to sample a picture at: on each axis, the smallest that has a texel for every pixel.
[[nodiscard]] glm::ivec2 size_to_sample(glm::ivec2 size, glm::dvec2 pixels_across);

[[nodiscard]] std::uint64_t content_key(const ImageAsset& image, const IntRect& region);

/// An image, or a region of one, that a view shows.
struct SpritePicture {
    std::uint64_t key = 0;  ///< Of its content.
    ImageRef image;
    IntRect region;
    std::vector<glm::ivec2> sampled_sizes;

    /// Adds it to `sampled_sizes`, once.
    void sample_at(glm::ivec2 size);
};

/// What ends a sprite.
enum class SpriteEdges : std::uint8_t {
    planned,  ///< Its quads and edge blocks do.
    smooth,   ///< Its `bounds` do, by how much of a pixel is within them.
    hard,     ///< They do, by a pixel's centre.
};

/// A picture as it lies in a view.
struct PlacedSprite {
    static constexpr std::uint32_t none = UINT32_MAX;

    std::uint32_t picture = 0;  ///< Indexes `QuadList::pictures`.
    glm::ivec2 sampled_size{1};
    Transform to_unit;  ///< From pixels to where the picture goes from 0 to 1.
    Rect bounds{{0, 0}, {1, 1}};
    SpriteEdges edges = SpriteEdges::planned;
    bool nearest = false;
    bool hides = false;  ///< Some of what is behind it is not drawn.
};

}  // namespace scenery
