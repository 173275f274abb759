#pragma once

#include <scenery/types.h>

#include <glm/vec2.hpp>
#include <vector>

namespace scenery {

/// Texels each way. The outermost repeat the neighbours', so that filtering shows no edge.
inline constexpr int page_side = 256;
inline constexpr int page_span = page_side - 2;
inline constexpr std::size_t page_texels = std::size_t{page_side} * page_side;
inline constexpr std::size_t page_bytes = page_texels * sizeof(Color);

/// Below level 0, pages are interpolated: shores and holes stay sharp, and slopes smooth.
inline constexpr int finest_page_level = -3;

/// A square of the shaded terrain, whose texels are 2 to the power of `level` samples wide.
struct PageId {
    int level = 0;
    glm::ivec2 at{0};

    /// The page of the next level that holds all of this one.
    [[nodiscard]] PageId parent() const { return {level + 1, at / 2}; }

    bool operator==(const PageId&) const = default;
};

struct PagePixels {
    std::vector<Color> texels;  ///< Premultiplied, top row first.
    bool opaque = true;
};

}  // namespace scenery
