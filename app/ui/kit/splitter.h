#pragma once

#include <cstdint>
#include <optional>

#include "app/ui/kit/regions.h"

namespace scenery {

enum class Side : std::uint8_t { left, right, top, bottom };

/// Framebuffer pixels.
struct Split {
    Area panel;
    std::optional<float> dragged_to;  ///< The size that the pointer asks for, within no limits.
    bool released = false;            ///< The drag ends with this pass.
    bool reset = false;               ///< The edge was double-clicked.
};

/// Cuts `size` off one side of `rest`, for a panel and, along its inner edge, a handle called `name`.
[[nodiscard]] Split split_off(const char* name, Area& rest, Side side, float size);

}  // namespace scenery
