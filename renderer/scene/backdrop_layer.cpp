#include "renderer/scene/backdrop_layer.h"

#include <fmt/core.h>

#include <cmath>

#include "renderer/geometry/limits.h"

namespace scenery {

bool BackdropLayer::drawable() const {
    return image->usable() && !shown_region().empty() &&
           IntRect{{0, 0}, image->size}.contains(shown_region());
}

std::string backdrop_scale_problem(glm::dvec2 scale) {
    for (const double factor : {scale.x, scale.y}) {
        if (std::abs(factor) >= min_scale && std::abs(factor) <= max_scale) continue;
        return fmt::format(
            "expected a scale within the limits of {:g} and {:g}, or its negative to flip, found {}",
            min_scale, max_scale, factor);
    }
    return {};
}

std::optional<Rect> content_bounds(const BackdropLayer& layer) {
    constexpr double marker_size = 256;
    const glm::dvec2 size =
        layer.shown_region().empty() ? glm::dvec2(marker_size) : glm::dvec2(layer.shown_region().size());
    return Rect::between(layer.position, layer.position + size * layer.scale);
}

LayerSummary summarize(const BackdropLayer& layer) {
    LayerSummary summary = layer.image->summary();
    summary.animated = layer.scroll != glm::dvec2(0);
    if (layer.image->usable() && !layer.drawable()) {
        const IntRect region = layer.shown_region();
        summary.problems.push_back(
            {"region",
             fmt::format("[{}, {}, {}, {}] does not lie inside {}, which is {} x {}", region.min.x,
                         region.min.y, region.size().x, region.size().y,
                         layer.image->path.filename().string(), layer.image->size.x, layer.image->size.y)});
    }
    return summary;
}

}  // namespace scenery
