#pragma once

#include "renderer/scene/surface_item.h"

namespace scenery {

/// Godot draws polygons with hard edges, so one that is under a pixel thin breaks up and sparkles. Whether
/// the surface, at that many pixels to its own unit, is small, is all flat paint, and has such a fill or
/// trim.
[[nodiscard]] bool is_hairline(const SurfaceItem& surface, double zoom);

}  // namespace scenery
