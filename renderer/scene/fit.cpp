#include "renderer/scene/fit.h"

#include <glm/common.hpp>

#include "renderer/geometry/viewport.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

struct ParallaxBounds {
    Rect bounds;
    glm::dvec2 parallax;
};

struct ContentMeasurer {
    const ItemTree& items;
    LayerId layer;

    std::optional<Rect> operator()(const SurfacesLayer& /*content*/) const {
        return tight_bounds(items, layer, {});
    }
    std::optional<Rect> operator()(const auto& content) const { return content_bounds(content); }
};

std::vector<ParallaxBounds> visible_bounds(const Document& document, bool of_backdrops) {
    std::vector<ParallaxBounds> all;
    for (const Layer& layer : document.layers) {
        if (!layer.settings.visible || std::holds_alternative<BackdropLayer>(layer.content) != of_backdrops)
            continue;
        if (const auto bounds = layer_bounds(document, layer))
            all.push_back({*bounds, layer.settings.parallax});
    }
    return all;
}

}  // namespace

std::optional<Rect> layer_bounds(const Document& document, const Layer& layer) {
    return std::visit(ContentMeasurer{document.items, layer.id}, layer.content);
}

std::optional<Rect> shown_bounds(const Document& document, bool with_parallax) {
    std::vector<ParallaxBounds> layers = visible_bounds(document, false);
    if (layers.empty()) layers = visible_bounds(document, true);
    if (layers.empty()) return std::nullopt;

    // Where a layer shows depends on the camera, so move the camera to the middle until it stays there.
    Rect shown;
    for (int round = 0; round < 64; ++round) {
        std::optional<Rect> all;
        for (const auto& [bounds, parallax] : layers) {
            const glm::dvec2 converging{std::clamp(parallax.x, 0.1, 1.9), std::clamp(parallax.y, 0.1, 1.9)};
            include(all, with_parallax ? bounds.moved((1.0 - converging) * shown.center()) : bounds);
        }
        shown = *all;
    }
    return shown;
}

Camera fit_camera(const Document& document, glm::ivec2 size, bool with_parallax) {
    const std::optional<Rect> bounds = shown_bounds(document, with_parallax);
    if (!bounds) return {};
    const Rect& shown = *bounds;
    const Camera camera = fitted(shown, size);
    // Only an SVG is imported as items. Its page starts on a whole pixel, as other programs draw it.
    if (!document.source.imported || !document.layers.front().holds_items()) return camera;
    const glm::dvec2 margin = (glm::dvec2(size) - shown.size() * camera.zoom) / 2.0;
    return {to_vec2(shown.center() + (margin - glm::floor(margin + 1e-6)) / camera.zoom), camera.zoom};
}

}  // namespace scenery
