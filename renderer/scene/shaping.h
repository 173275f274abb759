#pragma once

#include <scenery/shape.h>
#include <scenery/types.h>

#include <optional>
#include <string>
#include <vector>

#include "renderer/geometry/outline.h"
#include "renderer/scene/unknown_keys.h"
#include "renderer/scene/violation.h"

namespace scenery {

struct ColorStop {
    double offset = 0;  ///< From 0 to 1.
    Color color;

    bool operator==(const ColorStop&) const = default;
};

/// Takes the place of a tint's colour on `paint`. A radial one is centred on `from` and reaches `to`.
struct ColorGradient {
    GradientType type = GradientType::linear;
    glm::dvec2 from{0};  ///< In the surface's own frame, as is `to`.
    glm::dvec2 to{0};
    std::vector<ColorStop> stops;  ///< In order of offset.
    GradientSpread spread = GradientSpread::pad;
    double aspect = 1;          ///< Of a radial one: its other radius, as a share of the one to `to`.
    glm::dvec2 focus{0};        ///< Where a radial one starts, in `frame`.
    bool premultiplied = true;  ///< Or else colour and alpha are mixed apart, as in SVG.
    UnknownKeys unknown;

    /// To the surface's frame, from where x is a linear one's offset and a radial one is the unit circle.
    [[nodiscard]] Transform frame() const;
    /// The one whose colours lie where `map` takes these.
    [[nodiscard]] ColorGradient transformed(const Transform& map) const;

    bool operator==(const ColorGradient&) const = default;
};

/// A band along a surface's outline.
struct TrimBand {
    std::string finish;
    std::optional<Color> tint;  ///< Default: the finish's own.
    double width = 0;
    TrimAlign align = TrimAlign::center;
    /// Only where the outward normal lies clockwise from x to y degrees, in the surface's own frame. 0 is up.
    std::optional<glm::dvec2> facing;
    bool follow = true;  ///< The pattern runs along the outline.
    TrimJoin join = TrimJoin::miter;
    TrimCap cap = TrimCap::butt;
    double pattern_scale = 1;
    double miter_limit = 4;      ///< A longer mitre than this many widths is bevelled.
    std::vector<double> dashes;  ///< The lengths of a dash, a gap, and so on. An odd number counts twice.
    double dash_offset = 0;      ///< How far into `dashes` each contour starts.
    std::optional<ColorGradient> gradient;
    UnknownKeys unknown;

    bool operator==(const TrimBand&) const = default;
};

/// All that a surface has beyond a plain rectangle in one finish.
struct Shaping {
    BoxShape shape = BoxShape::rectangle;
    double radius = 0;            ///< Of a rectangle's corners.
    std::optional<Outline> path;  ///< In place of the size, the shape and the radius.
    FillRule fill_rule = FillRule::nonzero;
    std::optional<ColorGradient> gradient;
    double pattern_scale = 1;
    double pattern_rotation = 0;  ///< Degrees clockwise.
    bool vary = false;            ///< Its patterns never visibly repeat.
    std::vector<TrimBand> trims;  ///< Back to front, over the fill.

    bool operator==(const Shaping&) const = default;
};

/// How much of a trim lies outside a contour.
[[nodiscard]] double outer_width(const TrimBand& trim, bool closed);

/// Of an outline and a trim on it. Only a trim that does not go all round may need less.
[[nodiscard]] Rect bounds_with(const TrimBand& trim, const Outline& outline);

/// About how many a trim has along an outline.
[[nodiscard]] double dash_count(const TrimBand& trim, const Outline& outline);

/// Whether a trim reaches the point that lies `from_outline` of the nearest place of a contour.
[[nodiscard]] bool covers(const TrimBand& trim, glm::dvec2 from_outline, bool closed, bool inside);

void check_path(std::string_view key, const Outline& path, RuleCheck& check);
void check_rules(const Shaping& shaping, RuleCheck& check);

}  // namespace scenery
