#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "renderer/draw/sprites/shelf_packer.h"

namespace scenery {

/// How large an atlas may be.
struct AtlasLimits {
    std::size_t bytes = 0;
    int side = 0;
};

struct AtlasPacking {
    ShelfPacker shelves;              ///< With room to spare, as far as the limits allow.
    std::vector<glm::ivec2> corners;  ///< In the order of the boxes.
};

/// Nothing if they do not fit, which does not depend on their order.
[[nodiscard]] std::optional<AtlasPacking> pack_atlas(std::span<const glm::ivec2> boxes, AtlasLimits limits);

}  // namespace scenery
