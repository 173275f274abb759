#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "renderer/plan/fills.h"
#include "renderer/plan/sprites.h"

namespace scenery {

/// How a pattern, and perhaps its quad, is turned, flipped or slanted. A pixel's aligned coordinates are its
/// distances from the picture's top left corner along the two normals. Fragments of one surface share those,
/// so each pixel falls in exactly one of them.
struct OrientedBox {
    glm::vec2 x_normal{1, 0};
    glm::vec2 y_normal{0, 1};
    BasicRect<float> edges;  ///< In aligned coordinates. Only of a quad that is `cut`.

    [[nodiscard]] glm::vec2 to_pixel(glm::vec2 aligned) const {
        const double determinant = double{x_normal.x} * y_normal.y - double{x_normal.y} * y_normal.x;
        return (glm::dvec2(y_normal.y, -y_normal.x) * double{aligned.x} +
                glm::dvec2(-x_normal.y, x_normal.x) * double{aligned.y}) /
               determinant;
    }
};

struct Quad {
    static constexpr std::uint32_t upright = UINT32_MAX;

    IntRect pixels;          ///< All of them, unless it is `cut`; then its bounds.
    glm::vec2 uv_origin{0};  ///< The fill's coordinate at the picture's top left corner, in repeats.
    Color color;             ///< Multiplies the fill.
    std::uint32_t fill = 0;
    std::uint32_t box = upright;                ///< Indexes `QuadList::boxes`.
    std::uint32_t sprite = PlacedSprite::none;  ///< Indexes `QuadList::sprites`, if its fill is the atlas.
    bool opaque = false;
    bool cut = false;  ///< It ends at the edges of its box.
};

[[nodiscard]] inline bool is_colored(const Quad& quad) {
    return quad.color != Color{255, 255, 255, 255};
}

struct QuadList {
    static constexpr std::uint32_t flat_fill = 0;
    static constexpr std::uint32_t marker_fill = 1;

    std::vector<Quad> quads;  ///< Front to back.
    std::vector<OrientedBox> boxes;
    std::vector<PlacedSprite> sprites;
    std::vector<SpritePicture> pictures;
    /// Every `StyleFill` and `ImageFill` here is wanted, even if it is too small to hold a pixel's centre.
    std::vector<Fill> fills{FlatFill{}, MarkerFill{}};
};

}  // namespace scenery
