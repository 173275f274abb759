#pragma once

#include <scenery/types.h>

#include <compare>
#include <cstddef>
#include <cstdint>

#include "materials/artwork.h"
#include "materials/finish.h"

namespace scenery {

/// A style is baked at the full density halved at most this often.
inline constexpr int max_coarseness = 3;

/// All that changes a baked style's pixels, and nothing about where it is shown. Every style has the same
/// mip set-up: a whole chain.
struct StyleKey {
    Finish finish = Finish::paint;  ///< `paint` for an image finish.
    std::uint64_t image = 0;        ///< The hash of an image finish's file.
    std::uint32_t rgb = 0;
    Kind kind = Kind::wall;
    int width = 0;  ///< The period in texels, at full density.
    int height = 0;
    int coarseness = 0;  ///< How often the density is halved.
    std::uint16_t revision = artwork_revision;

    [[nodiscard]] static StyleKey of(Finish finish, Color tint, Kind kind);
    /// An image too large for a common GPU is shrunk.
    [[nodiscard]] static StyleKey of_image(std::uint64_t hash, glm::ivec2 size, Color tint, Kind kind);

    [[nodiscard]] StyleKey with_coarseness(int halvings) const;
    [[nodiscard]] Color tint() const;
    [[nodiscard]] glm::ivec2 bitmap_size() const;
    /// With all mip levels.
    [[nodiscard]] std::size_t bytes() const;

    auto operator<=>(const StyleKey&) const = default;

    struct Hash {
        std::size_t operator()(const StyleKey& key) const noexcept;
    };
};

}  // namespace scenery
