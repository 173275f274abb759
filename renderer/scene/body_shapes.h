#pragma once

#include <scenery/colliders.h>

#include <array>
#include <string_view>

#include "renderer/geometry/outline.h"
#include "renderer/scene/tiles/shape.h"

namespace scenery {

/// The `shape` of each `BodyShape`, in its order.
inline constexpr auto body_shape_names =
    std::to_array<std::string_view>({"box", "ellipse", "polygon", "polyline", "point", "chain"});

/// Only its geometry. A sheared box becomes a polygon. A sheared ellipse is still an ellipse, on other axes.
[[nodiscard]] Body body_of_shape(const MapShape& shape, const Transform& transform);

/// Its contours are closed if it has an area.
[[nodiscard]] Outline outline_of(const Body& body);

}  // namespace scenery
