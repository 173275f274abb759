#pragma once

#include <optional>

#include "renderer/geometry/rect.h"
#include "renderer/scene/layer_summary.h"

namespace scenery {

struct TerrainLayer {
    bool operator==(const TerrainLayer&) const = default;
};

[[nodiscard]] inline std::optional<Rect> content_bounds(const TerrainLayer& /*layer*/) {
    return std::nullopt;
}
[[nodiscard]] inline LayerSummary summarize(const TerrainLayer& /*layer*/) {
    return {};
}

}  // namespace scenery
