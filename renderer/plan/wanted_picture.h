#pragma once

#include <cstddef>
#include <span>

#include "cache/hash.h"
#include "materials/color.h"
#include "renderer/plan/pictures_draw.h"

namespace scenery {

/// A picture that a frame wants in the `pictures` pool.
struct WantedPicture {
    PictureKey key{};
    glm::ivec2 size{0};
    bool has_depth = false;
    bool fits_one_view = false;  ///< So it is not kept warm for long: a window that is resized leaves many.

    [[nodiscard]] std::size_t bytes() const { return (has_depth ? 2 : 1) * sizeof(Color) * size.x * size.y; }
};

[[nodiscard]] inline std::size_t bytes_of(std::span<const WantedPicture> pictures) {
    std::size_t bytes = 0;
    for (const WantedPicture& picture : pictures) bytes += picture.bytes();
    return bytes;
}

/// A list, or a part of one, that is drawn into a picture.
struct Painting {
    std::size_t list = 0;
    PictureKey picture{};
    glm::ivec2 corner{0};  ///< Where the list's top left pixel goes, from the picture's top left.
    IntRect window;        ///< The list's pixels that are drawn.
};

/// The kinds of picture, whose keys must differ.
enum class PictureKind : std::uint8_t { kept, region, unrolled, canvas };

[[nodiscard]] inline PictureKey picture_key(PictureKind kind, std::initializer_list<std::uint64_t> parts) {
    std::uint64_t hash = hash_combine(0, static_cast<std::uint64_t>(kind));
    for (const std::uint64_t part : parts) hash = hash_combine(hash, part);
    return PictureKey{hash};
}

/// How the pool's budget is shared. Kept pictures have theirs even while none is used, so that what else
/// fits does not depend on the frames before.
struct PictureShares {
    std::size_t budget = 0;

    [[nodiscard]] std::size_t kept() const { return budget / 4; }
    [[nodiscard]] std::size_t regions() const { return budget / 2; }
    /// The canvas and unrolled patterns have what the regions in view leave.
    [[nodiscard]] std::size_t blits(std::size_t region_bytes) const {
        return budget - kept() - std::min(region_bytes, regions());
    }
};

}  // namespace scenery
