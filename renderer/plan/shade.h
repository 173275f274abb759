#pragma once

#include <glm/vec4.hpp>

#include "materials/color.h"

namespace scenery {

/// What multiplies a layer as it is drawn. It is in nothing that is baked or kept, so it may change freely.
struct Shade {
    Color color = white;  ///< Opaque.
    double opacity = 1;

    /// Premultiplied, from 0 to 1.
    [[nodiscard]] glm::vec4 factors() const {
        return glm::vec4(color.r, color.g, color.b, 255) / 255.0F * static_cast<float>(opacity);
    }
};

}  // namespace scenery
