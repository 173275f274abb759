#pragma once

#include "renderer/plan/tiles/tile_plan.h"

namespace scenery {

/// Adds the outlines and text of the layer's shapes that reach into the pixels `open`.
void outline_shapes(const MapLayer& layer, const Transform& to_pixels, const Rect& open, ShapePass& pass);

}  // namespace scenery
