#include "renderer/scene/terrain_progress.h"

namespace scenery {

std::optional<double> terrain_bake_progress(const Document& document) {
    for (const Layer& layer : document.layers) {
        const auto* terrain = std::get_if<TerrainLayer>(&layer.content);
        if (const auto progress = terrain ? bake_progress(*terrain) : std::nullopt) return progress;
    }
    return std::nullopt;
}

}  // namespace scenery
