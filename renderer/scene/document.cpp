#include "renderer/scene/document.h"

#include <fmt/core.h>

#include <atomic>

#include "renderer/scene/fit.h"
#include "renderer/scene/tiles/map_world.h"

namespace scenery {

std::uint64_t next_revision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

std::optional<FoundSurface> find_surface(const Document& document, const std::string& id) {
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        const auto* surfaces = std::get_if<SurfacesLayer>(&document.layers[index].content);
        if (const PlacedSurface* surface = surfaces ? surfaces->find(id) : nullptr)
            return FoundSurface{index, surface};
    }
    return std::nullopt;
}

std::size_t count_surfaces(const Document& document) {
    std::size_t count = 0;
    for (const Layer& layer : document.layers) {
        if (const auto* surfaces = std::get_if<SurfacesLayer>(&layer.content)) count += surfaces->size();
    }
    return count;
}

std::string unused_id(const Document& document, std::string_view stem, std::uint64_t& next) {
    while (true) {
        std::string id = fmt::format("{}-{}", stem, next++);
        if (!find_surface(document, id)) return id;
    }
}

LayerSummary summarize(const Layer& layer) {
    return std::visit([](const auto& content) { return summarize(content); }, layer.content);
}

Camera fit_camera(const Document& document, glm::ivec2 size) {
    return fit_camera(document, size, true);
}

std::vector<std::filesystem::path> files_used(const Document& document) {
    std::vector<std::filesystem::path> files;
    for (const ImageFinish& finish : document.settings.finishes)
        std::ranges::move(finish.image->summary().files, std::back_inserter(files));
    for (const Layer& layer : document.layers)
        std::ranges::move(summarize(layer).files, std::back_inserter(files));
    std::ranges::sort(files);
    files.erase(std::unique(files.begin(), files.end()), files.end());
    return files;
}

std::size_t world_maps_read(const Document& document) {
    std::size_t count = 0;
    for (const Layer& layer : document.layers) {
        if (const MapWorld* world = world_of(layer)) count += world->loads();
    }
    return count;
}

const MapWorld* world_of(const Layer& layer) {
    const auto* tiles = std::get_if<TilemapLayer>(&layer.content);
    return tiles && tiles->map ? tiles->map->world.get() : nullptr;
}

bool is_animated(const Document& document) {
    return std::ranges::any_of(document.layers, [](const Layer& layer) {
        return layer.settings.visible && summarize(layer).animated;
    });
}

}  // namespace scenery
