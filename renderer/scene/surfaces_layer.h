#pragma once

#include "renderer/scene/layer_summary.h"

namespace scenery {

/// A layer of items. They are in the document's `ItemTree`, under the layer's id.
struct SurfacesLayer {
    bool operator==(const SurfacesLayer&) const = default;
};

[[nodiscard]] inline LayerSummary summarize(const SurfacesLayer& /*layer*/) {
    return {};
}

}  // namespace scenery
