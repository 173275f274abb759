#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "renderer/plan/fills.h"

namespace scenery {

/// The outline of a rotated quad, in pixels turned about the picture's top left corner. Fragments of one
/// surface share that frame, so each pixel falls in exactly one of them.
struct Turn {
    glm::vec2 axis{1, 0};
    BasicRect<float> edges;
};

struct Quad {
    static constexpr std::uint32_t upright = UINT32_MAX;

    IntRect pixels;          ///< All of them if it is upright; otherwise its bounds.
    glm::vec2 uv_origin{0};  ///< The fill's coordinate at the picture's top left corner, in repeats.
    Color color;             ///< Multiplies the fill.
    std::uint32_t fill = 0;
    std::uint32_t turn = upright;
    bool opaque = false;
};

[[nodiscard]] inline bool is_colored(const Quad& quad) {
    return quad.color != Color{255, 255, 255, 255};
}

struct QuadList {
    static constexpr std::uint32_t flat_fill = 0;
    static constexpr std::uint32_t marker_fill = 1;

    std::vector<Quad> quads;  ///< Front to back.
    std::vector<Turn> turns;
    /// Every `StyleFill` and `ImageFill` here is wanted, even if it is too small to hold a pixel's centre.
    std::vector<Fill> fills{FlatFill{}, MarkerFill{}};
};

}  // namespace scenery
