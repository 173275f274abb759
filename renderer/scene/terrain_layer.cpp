#include "renderer/scene/terrain_layer.h"

namespace scenery {

std::optional<Rect> content_bounds(const TerrainLayer& /*layer*/) {
    return std::nullopt;
}
LayerSummary summarize(const TerrainLayer& /*layer*/) {
    return {};
}
std::optional<double> height_under(const TerrainLayer& /*layer*/, glm::dvec2 /*point*/) {
    return std::nullopt;
}
std::optional<double> bake_progress(const TerrainLayer& /*layer*/) {
    return std::nullopt;
}

}  // namespace scenery
