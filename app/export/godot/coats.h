#pragma once

#include <vector>

#include "app/export/simple_polygons.h"
#include "renderer/scene/surface_item.h"

// A surface's fill and trims as polygons, in its own frame.

namespace scenery {

struct CoatPiece {
    Ring points;
    Ring coordinates;  ///< Of each point: along a trim that its pattern follows, and across it. Else empty.
    double lap = 0;    ///< Once round that trim, if it is closed.
};

using Coat = std::vector<CoatPiece>;

/// Through `frame`. It must not be empty.
[[nodiscard]] Rect bounds_of(const Coat& coat, const Transform& frame = {});

/// The fill, which is empty if the surface has no finish, and then each trim. Curves stray by `tolerance`.
[[nodiscard]] std::vector<Coat> coats_of(const SurfaceItem& surface, double tolerance);

}  // namespace scenery
