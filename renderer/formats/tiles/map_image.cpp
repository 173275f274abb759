#include "renderer/formats/tiles/map_image.h"

#include <glm/common.hpp>

#include "renderer/formats/codecs/blend.h"
#include "renderer/formats/codecs/codecs.h"
#include "renderer/formats/files.h"
#include "renderer/formats/tiles/map_sources.h"
#include "renderer/formats/tiles/reference_chain.h"
#include "renderer/scene/tiles/limits.h"
#include "renderer/scene/tiles/map_problems.h"
#include "renderer/scene/tiles/picture_painter.h"

namespace scenery {
namespace {

/// The map's frame, wherever its layers' offsets put it. An infinite map's is whole blocks of its cells.
Rect image_area(const TileMap& map) {
    constexpr double block_cells = 16;
    if (!map.frame) {
        const glm::dvec2 block = glm::dvec2(map.grid.cell_size) * block_cells;
        const Rect drawn = drawn_bounds(map).value_or(Rect{{0, 0}, block});
        return {glm::floor(drawn.min / block) * block, glm::ceil(drawn.max / block) * block};
    }
    Rect area = *map.frame;
    for (const auto& layer : map.layers) area = area.united(map.frame->moved(layer->appearance.offset));
    return {glm::floor(area.min), glm::ceil(area.max)};
}

Bitmap painted_map(const TileMap& map, const std::string& name) {
    const Rect area = image_area(map);
    const glm::dvec2 size = glm::min(area.size(), glm::dvec2(INT32_MAX));
    check_image_size(static_cast<std::int64_t>(size.x), static_cast<std::int64_t>(size.y), name);
    if (area.empty()) throw Error(name, "", "the map has no size");
    std::vector<PaintedLayer> layers;
    for (const auto& layer : map.layers) {
        if (!layer->is_shown({})) continue;
        const glm::dvec2 offset = layer->appearance.offset;
        layers.push_back({&map, layer.get(), offset,
                          painted_bounds(map, *layer, area.moved(-offset)).moved(offset),
                          paint_of(layer->appearance)});
    }
    try {
        TileMips mips;
        return paint_layers(layers, area, 0, mips, max_map_painted_pixels);
    } catch (const Error& error) {
        throw Error(name, "", error.diagnostic().message);
    }
}

std::shared_ptr<const TileMap> read_linked_map(const std::filesystem::path& file, AssetCache& cache) {
    const ReferenceChain link(cache.maps_being_drawn, file);
    return read_map(file, cache);
}

}  // namespace

Bitmap draw_map_image(const std::filesystem::path& file, AssetCache& cache, ImageParts& parts) {
    const std::shared_ptr<const TileMap> map = read_linked_map(file, cache);
    if (cache.maps_being_drawn.empty()) cache.held.clear();
    parts.files = map->files;
    for (LayerProblem& problem : problems_of(*map, {})) {
        if (problem.severity == Severity::error)
            throw Error(display_name(file), "as an image", problem.message);
        parts.warnings.push_back(std::move(problem.message));
    }
    if (std::ranges::any_of(map->layers, [](const auto& layer) {
            return layer->is_shown({}) && layer->appearance.blend != Blend::normal;
        }))
        parts.warnings.push_back(display_name(file) +
                                 ": as an image, its layers' blend modes are taken as normal");
    Bitmap image = painted_map(*map, display_name(file));
    unpremultiply(image);
    if (map->background) {
        for (Color& pixel : image.pixels) pixel = blended(*map->background, pixel, BlendMode::normal);
    }
    return image;
}

}  // namespace scenery
