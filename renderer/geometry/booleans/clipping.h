#pragma once

#include "renderer/geometry/booleans/boundary.h"

namespace scenery {

/// The same boundary by Clipper, whose whole numbers always give an answer. A segment that nothing crosses
/// stays itself, and a curve that is cut becomes lines.
[[nodiscard]] Outline clipped_as_polygons(const Operands& operands, Membership membership);

}  // namespace scenery
