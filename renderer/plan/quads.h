#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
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
    /// It is opaque, and its pieces lie under nothing that is. So such quads may be drawn in any order.
    bool exposed = false;
    bool blits = false;  ///< It is upright, and may be drawn a period at a time. It is in no depth pass.
    /// If it has any, only these of `QuadList::pieces` are drawn.
    std::uint32_t first_piece = 0;
    std::uint32_t piece_count = 0;

    [[nodiscard]] bool writes_depth() const { return opaque && !blits; }
};

[[nodiscard]] inline bool is_colored(const Quad& quad) {
    return quad.color != Color{255, 255, 255, 255};
}

struct QuadList {
    static constexpr std::uint32_t flat_fill = 0;
    static constexpr std::uint32_t marker_fill = 1;

    std::vector<Quad> quads;  ///< Front to back.
    std::vector<OrientedBox> boxes;
    std::vector<IntRect> pieces;
    std::vector<PlacedSprite> sprites;
    std::vector<SpritePicture> pictures;
    /// Every `StyleFill` and `ImageFill` here is wanted, even if it is too small to hold a pixel's centre.
    std::vector<Fill> fills{FlatFill{}, MarkerFill{}};

    /// The pixels that are drawn of a quad that is not `cut`.
    [[nodiscard]] std::span<const IntRect> pieces_of(const Quad& quad) const {
        return quad.piece_count == 0 ? std::span(&quad.pixels, 1)
                                     : std::span(pieces).subspan(quad.first_piece, quad.piece_count);
    }
};

}  // namespace scenery
