#pragma once

#include <vector>

#include "renderer/plan/shapes/mask.h"

namespace scenery {

/// The solid runs of `mask` as boxes of blocks that do not overlap: few, and stout where they can be, since a
/// software renderer shades a thin quad twice over.
[[nodiscard]] std::vector<IntRect> solid_boxes(const Mask& mask);

}  // namespace scenery
