#pragma once

#include <scenery/view.h>

#include "renderer/geometry/viewport.h"
#include "renderer/plan/coverage.h"
#include "renderer/plan/layer_span.h"
#include "renderer/plan/shade.h"

namespace scenery {

/// How a view sees one layer.
struct LayerView {
    const View& view;
    Viewport viewport;        ///< Cropped, and with the layer's parallax in it.
    double opacity = 1;       ///< Besides that of the `shade`.
    const Coverage& covered;  ///< By the opaque scenery in front of the layer.
    LayerSpan span;
    Shade shade;
};

}  // namespace scenery
