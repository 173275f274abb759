#include "renderer/scene/document.h"

#include <fmt/core.h>

#include <atomic>
#include <utility>

#include "renderer/base/text.h"
#include "renderer/scene/fit.h"
#include "renderer/scene/item_assets.h"
#include "renderer/scene/parts.h"
#include "renderer/scene/prefab_art.h"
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
    const auto other_has = [&](ItemId prefab) {
        const std::optional<ItemId> namesake = other.items.find_prefab(items[prefab].id);
        return namesake && items[prefab] == other.items[*namesake] &&
               hold_the_same(items, prefab, other.items, *namesake);
    };
    return settings == other.settings &&
           items.child_count(prefab_shelf) == other.items.child_count(prefab_shelf) &&
           std::ranges::all_of(items.children(prefab_shelf), other_has) &&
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

void note_change_everywhere(Document& document) {
    document.changes.add(std::exchange(document.revision, next_revision()), {});
}

std::optional<std::size_t> find_layer_of(const Document& document, Parent parent) {
    const std::optional<ItemId> item = as_item(parent);
    if (item && !document.items.contains(*item)) return std::nullopt;
    if (item || document.items.knows(std::get<LayerId>(parent))) {
        const std::size_t index = document.items.layer_of(parent);
        return index == ItemTree::no_layer ? std::nullopt : std::optional(index);
    }
    const auto layer = std::ranges::find(document.layers, std::get<LayerId>(parent), &Layer::id);
    if (layer == document.layers.end()) return std::nullopt;
    return layer - document.layers.begin();
}

std::string unused_id(const Document& document, std::string_view stem, std::uint64_t& next) {
    while (true) {
        std::string id = fmt::format("{}-{}", stem, next++);
        if (!document.items.is_id_used(id)) return id;
    }
}

const OwnFinish* find_linked_finish(const Document& document, std::string_view name) {
    for (const LinkedPrefab& link : document.settings.links) {
        // In its exact letter case, as it starts with the prefab's name.
        const auto found = std::ranges::find(link.content->finishes, name, &OwnFinish::name);
        if (found != link.content->finishes.end()) return &*found;
    }
    return nullptr;
}

std::optional<Finish> find_finish(const Document& document, std::string_view name) {
    if (auto finish = resolve_finish(name, document.settings.finishes)) return finish;
    const OwnFinish* linked = find_linked_finish(document, name);
    return linked ? resolve_finish(name, {linked, 1}) : std::nullopt;
}

const OwnFinish* find_finish_made_of(const Document& document, std::string_view prefab) {
    const auto finish = std::ranges::find(document.settings.finishes, prefab, &OwnFinish::prefab);
    return finish == document.settings.finishes.end() ? nullptr : &*finish;
}

Rect OpenFinish::shown() const {
    return {-finish->art->period, 2.0 * finish->art->period};
}

std::optional<OpenFinish> find_open_finish(const Document& document) {
    std::optional<OpenFinish> found;
    for (const auto& [prefab, instance] : document.items.open_prefabs()) {
        const OwnFinish* finish = find_finish_made_of(document, document.items[prefab].id);
        if (finish && finish->art) found = {finish, instance};
    }
    return found;
}

const LinkedPrefab* find_link(const Document& document, std::string_view name) {
    const auto link = std::ranges::find(document.settings.links, name, &LinkedPrefab::name);
    return link == document.settings.links.end() ? nullptr : &*link;
}

bool has_prefab(const Document& document, std::string_view name) {
    return document.items.find_prefab(name) || find_link(document, name);
}

std::vector<std::string> prefab_names(const Document& document) {
    std::vector<std::string> names;
    for (const ItemId prefab : document.items.children(prefab_shelf))
        names.push_back(document.items[prefab].id);
    for (const LinkedPrefab& link : document.settings.links) names.push_back(link.name);
    return names;
}

std::string no_such_prefab(const Document& document, std::string_view name) {
    constexpr std::size_t most_listed = 8;
    std::string listed;
    const std::vector<std::string> names = prefab_names(document);
    for (std::size_t index = 0; index < std::min(names.size(), most_listed); ++index)
        listed += (index == 0 ? "" : ", ") + quoted_briefly(names[index]);
    if (names.size() > most_listed) listed += fmt::format(" and {} more", names.size() - most_listed);
    return fmt::format("there is no prefab called {}; the scene has {}", quoted_briefly(name),
                       names.empty() ? "none" : listed);
}

LayerSummary summarize(const Layer& layer) {
    return std::visit([](const auto& content) { return summarize(content); }, layer.content);
}

Camera fit_camera(const Document& document, glm::ivec2 size) {
    return fit_camera(document, size, true);
}

std::vector<std::filesystem::path> files_used(const Document& document) {
    std::vector<std::filesystem::path> files;
    for (const OwnFinish& finish : document.settings.finishes) {
        if (finish.image) std::ranges::move(finish.image->summary().files, std::back_inserter(files));
    }
    for (const Layer& layer : document.layers)
        std::ranges::move(summarize(layer).files, std::back_inserter(files));
    for (const LinkedPrefab& link : document.settings.links)
        std::ranges::copy(link.content->summary.files, std::back_inserter(files));
    const ItemAssets assets = assets_of(document.items);
    for (const ImageRef& image : assets.images)
        std::ranges::move(image->summary().files, std::back_inserter(files));
    for (const FontRef& font : assets.fonts) files.push_back(font->path);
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

Motion motion_of(const Document& document) {
    Motion motion;
    for (const Layer& layer : document.layers) motion.include(layer.settings.animation.motion());
    const ItemTree& tree = document.items;
    for (const ItemTree::Slot slot : tree.animated()) {
        if (tree.prefab_of(tree.handle(slot))) continue;
        const Item& item = tree[tree.handle(slot)];
        motion.include(item.animation->motion());
        if (item.parts()) motion.include(item.parts()->motion);
    }
    return motion;
}

double film_length(const Document& document) {
    const std::vector<Shot>& shots = document.settings.shots;
    if (!shots.empty() && shots.back().time > 0) return shots.back().time;
    return std::max(motion_of(document).last_key, 0.0);
}

bool has_animated_layers(const Document& document) {
    return std::ranges::any_of(document.layers, [](const Layer& layer) {
        return layer.settings.visible && summarize(layer).animated;
    });
}

}  // namespace scenery
