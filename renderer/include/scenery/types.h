#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <variant>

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

/// What an item is to a game's physics: see colliders.h. `one_way` can be passed from below, and a `sensor`
/// stops nothing.
enum class BodyKind : std::uint8_t { none, solid, one_way, sensor };

/// Names an item of one scene until it is removed, whatever becomes of its id or its parent.
struct ItemId {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;  ///< 0 for no item.

    auto operator<=>(const ItemId&) const = default;
};

using PropertyValue = std::variant<bool, double, std::string>;
/// The members of a Tiled property that is a class are named `property.member`.
using Properties = std::map<std::string, PropertyValue>;

/// What becomes of the styles in view when they do not all fit the budget.
enum class OverBudget : std::uint8_t {
    base_color,  ///< Those left over are refused, and drawn flat.
    coarse,      ///< Styles are baked at a half, a quarter or an eighth of the density.
};

enum class Axis : std::uint8_t { x, y };
/// The left or top edge, the middle, or the right or bottom edge.
enum class Edge : std::uint8_t { start, middle, end };
/// Raising and lowering go past the nearest sibling that overlaps, so that each step shows.
enum class Restack : std::uint8_t { raise, lower, to_front, to_back };

struct Camera {
    static constexpr double min_zoom = 0.0001;
    static constexpr double max_zoom = 64;

    Vec2 center;      ///< Falls on the middle of the picture.
    double zoom = 1;  ///< Framebuffer pixels per world unit.

    bool operator==(const Camera&) const = default;
};

}  // namespace scenery
