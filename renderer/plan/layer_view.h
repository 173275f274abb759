#pragma once

#include <scenery/view.h>

#include "renderer/geometry/viewport.h"
#include "renderer/plan/coverage.h"

namespace scenery {

/// How a view sees one layer.
struct LayerView {
    const View& view;
    Viewport viewport;  ///< Cropped, and with the layer's parallax in it.
    double opacity = 1;
    const Coverage& covered;  ///< By the opaque scenery in front of the layer.
};

}  // namespace scenery
