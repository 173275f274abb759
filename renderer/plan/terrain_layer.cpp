#include "renderer/plan/terrain_layer.h"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "renderer/scene/terrain_source.h"

namespace scenery {
namespace {

/// The level whose texels are nearest to a pixel in size.
int page_level_for(const TerrainShape& shape, glm::dvec2 samples_per_pixel) {
    const double level = std::log2(samples_per_pixel.x * samples_per_pixel.y) / 2;
    return static_cast<int>(std::clamp<double>(std::round(level), finest_page_level, shape.top_level()));
}

}  // namespace

TerrainDraw plan_layer(const TerrainLayer& layer, const LayerView& view) {
    if (!layer.source || layer.source->failure()) return {.markers = {*content_bounds(layer)}};

    const glm::ivec2 crop = view.view.crop ? glm::ivec2(view.view.crop->x, view.view.crop->y) : glm::ivec2(0);
    const Viewport whole = view.viewport.cropped({-crop, view.viewport.size});
    const TerrainShape& shape = layer.source->shape();
    const glm::dvec2 sample_size = shape.spacing * layer.scale;
    TerrainDraw draw{.source = layer.source,
                     .lighting = {shading_of(layer), layer.sun},
                     .shade = {view.shade.color, view.opacity * view.shade.opacity},
                     .samples_per_pixel = 1.0 / (sample_size * whole.zoom)};

    const int level = page_level_for(shape, draw.samples_per_pixel);
    const double page_samples = page_span * std::exp2(level);
    const glm::dvec2 last_page = glm::ceil(glm::dvec2(shape.samples) / page_samples) - 1.0;
    const auto sample_at = [&](glm::dvec2 pixel) {
        return (whole.to_world(pixel) - layer.position) / sample_size;
    };
    const auto page_at = [&](glm::dvec2 pixel) {
        return glm::ivec2(glm::clamp(sample_at(pixel) / page_samples, glm::dvec2(0), last_page));
    };
    const auto corner_of = [&](glm::ivec2 page) {
        return layer.position +
               glm::min(glm::dvec2(page) * page_samples, glm::dvec2(shape.samples)) * sample_size;
    };

    const IntRect pages{page_at(crop), page_at(whole.size) + 1};
    for (glm::ivec2 at = pages.min; at.y < pages.max.y; ++at.y) {
        for (at.x = pages.min.x; at.x < pages.max.x; ++at.x) {
            const IntRect in_whole = whole.pixels_in({corner_of(at), corner_of(at + 1)});
            const IntRect shown = in_whole.moved(-crop).clipped(view.viewport.pixels());
            const IntRect open = shown.empty() ? shown : view.covered.open_part(shown);
            if (open.empty()) continue;
            draw.patches.push_back(
                {{level, at}, open, in_whole.min - crop, sample_at(glm::dvec2(in_whole.min) + 0.5)});
        }
    }
    std::ranges::stable_sort(draw.patches, {}, [&](const TerrainPatch& patch) {
        return glm::distance(glm::dvec2(patch.pixels.center()), view.viewport.anchor);
    });
    return draw;
}

}  // namespace scenery
