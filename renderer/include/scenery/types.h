#pragma once

#include <cstdint>

namespace scenery {

/// A point or an extent in world units: x right, y down.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
};

/// A rectangle in world units, by its top left corner and size.
struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    bool operator==(const Box&) const = default;
};

/// sRGB with straight alpha.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;
};

/// Walls share one world-anchored pattern; a background can shift its own.
enum class Kind : std::uint8_t { wall, background };

struct Camera {
    static constexpr double min_zoom = 0.0001;
    static constexpr double max_zoom = 64;

    Vec2 center;      ///< Falls on the middle of the picture.
    double zoom = 1;  ///< Framebuffer pixels per world unit.

    bool operator==(const Camera&) const = default;
};

}  // namespace scenery
