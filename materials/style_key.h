#pragma once

#include <scenery/types.h>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <string_view>

namespace scenery {

/// A style is baked at the full density halved at most this often.
inline constexpr int max_coarseness = 3;

/// All that changes a baked style's pixels, and nothing about where it is shown. Every style has the same
/// mip set-up: a whole chain.
struct StyleKey {
    std::uint64_t content = 0;  ///< The finish's content hash.
    std::uint32_t rgb = 0;
    Kind kind = Kind::wall;
    int width = 0;  ///< The period in texels, at full density.
    int height = 0;
    int coarseness = 0;  ///< How often the density is halved.

    /// `size` is in texels. One too large for a common GPU is shrunk.
    [[nodiscard]] static StyleKey of(std::uint64_t content, glm::ivec2 size, Color tint, Kind kind);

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

[[nodiscard]] std::string_view name_of(Kind kind);

}  // namespace scenery
