#pragma once

#include <optional>

#include "renderer/geometry/rect.h"
#include "renderer/scene/layer_summary.h"

namespace scenery {

struct TilemapLayer {
    bool operator==(const TilemapLayer&) const = default;
};

[[nodiscard]] inline std::optional<Rect> content_bounds(const TilemapLayer& /*layer*/) {
    return std::nullopt;
}
[[nodiscard]] inline LayerSummary summarize(const TilemapLayer& /*layer*/) {
    return {};
}

}  // namespace scenery
