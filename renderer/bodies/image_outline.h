#pragma once

#include "renderer/plan/shapes/flattening.h"
#include "renderer/scene/image_item.h"

namespace scenery {

/// Round the pixels that show, counted from the corner of its region. Unless its filter is `nearest`, their
/// steps become slopes.
[[nodiscard]] Polygons trace_image(const ImageItem& image);

}  // namespace scenery
