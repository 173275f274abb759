#pragma once

#include <array>
#include <cstdint>

#include "renderer/geometry/rect.h"
#include "renderer/terrain/page.h"

namespace scenery {

/// One quantity, such as height, over a page and a margin around it.
inline constexpr int plane_margin = 2;
inline constexpr int plane_side = page_side + 2 * plane_margin;
using PlaneRow = std::array<float, plane_side>;
using Plane = std::array<PlaneRow, plane_side>;

/// The samples that a page's planes are made from, in level 0 for a page below it. They may lie off the
/// ground.
[[nodiscard]] IntRect samples_for(PageId page);

/// Fills the first `size` values each way by repeating the edges of `known`.
void extend_edges(Plane& plane, const IntRect& known, glm::ivec2 size);

enum class Interpolation : std::uint8_t {
    linear,  ///< Never overshoots.
    cubic,   ///< Catmull-Rom: smoother and sharper.
};

/// Turns the `samples_for` a page below level 0 into its texels.
void magnify(Plane& plane, PageId page, Interpolation interpolation);

}  // namespace scenery
