#pragma once

#include <scenery/types.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace scenery {

/// What a surface with no path makes of its `size`.
enum class BoxShape : std::uint8_t { rectangle, ellipse };
/// Which parts of a path that crosses itself, or has several contours, are inside. As in SVG.
enum class FillRule : std::uint8_t { nonzero, evenodd };
enum class BooleanOp : std::uint8_t { unite, subtract, intersect };

enum class GradientType : std::uint8_t { linear, radial };
/// What lies beyond a gradient's ends: their colours, or the gradient again, mirrored or not.
enum class GradientSpread : std::uint8_t { pad, reflect, repeat };

/// Where a trim lies on a closed outline. On an open one it is centred.
enum class TrimAlign : std::uint8_t { center, inside, outside };
/// As in SVG.
enum class TrimJoin : std::uint8_t { miter, round, bevel };
enum class TrimCap : std::uint8_t { butt, round, square };

/// Which point of each line of a text lies at its position.
enum class TextAlign : std::uint8_t { left, center, right };

struct GradientStop {
    double offset = 0;  ///< From 0 to 1.
    Color color;

    bool operator==(const GradientStop&) const = default;
};

/// Colours the finish `paint`. A radial one is centred on `from` and reaches `to`.
struct Gradient {
    GradientType type = GradientType::linear;
    Vec2 from;  ///< In the surface's own frame, as is `to`.
    Vec2 to;
    std::vector<GradientStop> stops;  ///< From 1 to 64, in order of offset.
    GradientSpread spread = GradientSpread::pad;
    double aspect = 1;          ///< Of a radial one: its other radius, as a share of the one to `to`.
    Vec2 focus;                 ///< Where a radial one starts, in radii: towards `to`, and clockwise of that.
    bool premultiplied = true;  ///< Or else colour and alpha are mixed apart, as in SVG.

    bool operator==(const Gradient&) const = default;
};

/// Clockwise from `from` to `to`, in degrees: 0 is up, and 90 is right.
struct FacingRange {
    double from = 0;
    double to = 360;

    bool operator==(const FacingRange&) const = default;
};

/// A band along a surface's outline. The members are the keys of a trim in a `.scene` file.
struct Trim {
    std::string finish;
    std::optional<Color> tint;  ///< Default: the finish's own.
    double width = 0;           ///< Above 0.
    TrimAlign align = TrimAlign::center;
    std::optional<FacingRange> facing;  ///< Only where the outward normal lies in it. Default: all round.
    bool follow = true;                 ///< The pattern runs along the outline.
    TrimJoin join = TrimJoin::miter;
    TrimCap cap = TrimCap::butt;
    double pattern_scale = 1;
    double miter_limit = 4;      ///< A longer mitre than this many widths is bevelled.
    std::vector<double> dashes;  ///< The lengths of a dash, a gap, and so on. Empty for a whole band.
    double dash_offset = 0;
    std::optional<Gradient> gradient;

    bool operator==(const Trim&) const = default;
};

/// What a `Surface` has beyond a plain rectangle. The members are the keys of a surface in a `.scene` file.
struct SurfaceShape {
    BoxShape shape = BoxShape::rectangle;
    double radius = 0;  ///< Of a rectangle's corners.
    /// SVG path data in the surface's own frame, in place of its size, `shape` and `radius`. It reads back in
    /// absolute commands, with arcs as curves.
    std::optional<std::string> path;
    FillRule fill_rule = FillRule::nonzero;
    std::optional<Gradient> gradient;
    double pattern_scale = 1;
    double pattern_rotation = 0;  ///< Degrees clockwise.
    std::vector<Trim> trims;      ///< Back to front, over the fill.
    bool vary = false;            ///< Its patterns never visibly repeat.

    bool operator==(const SurfaceShape&) const = default;
};

}  // namespace scenery
