#include "renderer/scene/document.h"

#include <fmt/core.h>

#include <atomic>

#include "renderer/base/text.h"
#include "renderer/scene/fit.h"
#include "renderer/scene/tiles/map_world.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

bool hold_the_same(const ItemTree& one, Parent in_one, const ItemTree& other, Parent in_other) {
    return std::ranges::equal(one.children(in_one), other.children(in_other), [&](ItemId a, ItemId b) {
        return one[a] == other[b] && hold_the_same(one, a, other, b);
    });
}

}  // namespace

LayerId next_layer_id() {
    static std::atomic<std::uint32_t> last = 0;
    return LayerId{++last};
}

std::uint64_t next_revision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

bool Document::operator==(const Document& other) const {
    return settings == other.settings &&
           std::ranges::equal(layers, other.layers, [&](const Layer& a, const Layer& b) {
               return a.settings == b.settings && a.content == b.content &&
                      hold_the_same(items, a.id, other.items, b.id);
           });
}

Document new_document() {
    return {.layers = {{.settings = {.name = "surfaces"}}}};
}

std::optional<std::vector<Change>> changes_since(const Document& document, std::uint64_t revision) {
    return revision == document.revision ? std::vector<Change>() : document.changes.since(revision);
}

std::optional<std::size_t> find_layer_of(const Document& document, Parent parent) {
    if (const std::optional<ItemId> item = as_item(parent))
        return document.items.contains(*item) ? std::optional(document.items.layer_of(parent)) : std::nullopt;
    if (document.items.knows(std::get<LayerId>(parent))) return document.items.layer_of(parent);
    const auto layer = std::ranges::find(document.layers, std::get<LayerId>(parent), &Layer::id);
    if (layer == document.layers.end()) return std::nullopt;
    return layer - document.layers.begin();
}

std::string unused_id(const Document& document, std::string_view stem, std::uint64_t& next) {
    while (true) {
        std::string id = fmt::format("{}-{}", stem, next++);
        if (!document.items.find(id)) return id;
    }
}

std::vector<ItemId> items_in_finish(const Document& document, std::string_view finish,
                                    const std::function<bool(const LayerSettings&)>& is_searched) {
    std::vector<ItemId> found;
    for (const Layer& layer : document.layers) {
        if (!is_searched(layer.settings)) continue;
        for_each_inside(document.items, layer.id, [&](ItemId item) {
            const SurfaceItem* surface = document.items[item].surface();
            if (surface && uses_finish(*surface, finish)) found.push_back(item);
        });
    }
    return found;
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
