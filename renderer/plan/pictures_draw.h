#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "renderer/geometry/rect.h"
#include "renderer/plan/shade.h"
#include "renderer/scene/image_asset.h"
#include "renderer/scene/item_tree.h"

namespace scenery {

/// From a view's pixels to a texture's texels, both counted from the top left.
struct TexelMap {
    glm::dvec2 origin{0};
    glm::dvec2 step{1};

    [[nodiscard]] glm::dvec2 operator()(glm::dvec2 pixel) const { return origin + pixel * step; }
};

/// Names a picture in the `pictures` pool.
enum class PictureKey : std::uint64_t {};

/// A square of a far layer, whose texels are 2 to the power of `level` world units wide.
struct RegionId {
    LayerId layer{};
    int level = 0;
    glm::ivec2 at{0};
};

/// Pictures that were painted before, side by side.
struct PicturesDraw {
    struct Part {
        PictureKey picture{};
        IntRect pixels;
        TexelMap texels;
        std::optional<RegionId> region;  ///< If that is what it shows.
    };

    std::vector<Part> parts;
    Filter filter = Filter::linear;
    bool replaces = false;  ///< They are not blended with what is there.
    Shade shade;
};

}  // namespace scenery
