#pragma once

#include <cstdint>

namespace scenery {

/// What a surface with no path makes of its `size`.
enum class BoxShape : std::uint8_t { rectangle, ellipse };
/// Which parts of a path that crosses itself, or has several contours, are inside. As in SVG.
enum class FillRule : std::uint8_t { nonzero, evenodd };
enum class BooleanOp : std::uint8_t { unite, subtract, intersect };

enum class GradientType : std::uint8_t { linear, radial };

/// Where a trim lies on a closed outline. On an open one it is centred.
enum class TrimAlign : std::uint8_t { center, inside, outside };
/// As in SVG. A mitre longer than four widths is bevelled.
enum class TrimJoin : std::uint8_t { miter, round, bevel };
enum class TrimCap : std::uint8_t { butt, round, square };

}  // namespace scenery
