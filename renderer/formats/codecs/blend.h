#pragma once

#include <scenery/types.h>

#include <cstdint>

namespace scenery {

/// In the order that Aseprite numbers them.
enum class BlendMode : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    addition,
    subtract,
    divide,
};

/// `over` composited on `under`, as the W3C's Compositing and Blending defines it. All have straight alpha.
[[nodiscard]] Color blended(Color under, Color over, BlendMode mode);

}  // namespace scenery
