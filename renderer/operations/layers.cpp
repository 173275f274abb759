#include "renderer/operations/layers.h"

#include <fmt/core.h>

#include <unordered_set>
#include <utility>

#include "renderer/base/text.h"
#include "renderer/formats/override_names.h"
#include "renderer/formats/terrain_layer.h"
#include "renderer/formats/tilemap_layer.h"
#include "renderer/operations/prefab_bundle.h"
#include "renderer/operations/validation.h"

namespace scenery {
namespace {

std::vector<ItemId> users_of(const Document& document, std::string_view finish) {
    std::vector<ItemId> users;
    const auto is_it = [&](const std::string& name) { return same_name(name, finish); };
    document.items.for_each([&](ItemId handle, const Item& item) {
        if (std::ranges::any_of(finishes_named_by(item), is_it)) users.push_back(handle);
    });
    return users;
}

/// It may take a built-in one's name if that changes no surface.
bool may_name_finish(const Document& document, std::string_view name) {
    return is_free_finish_name(name, document.settings.finishes) &&
           (!find_built_in_finish(name) || users_of(document, name).empty());
}

void require_free_finish_name(const std::string& name, const Document& document) {
    if (name.empty()) throw Error("", "", "a finish needs a name");
    if (const auto other = resolve_finish(name, document.settings.finishes);
        other && !may_name_finish(document, name))
        throw Error("", "", fmt::format("there is already a finish called {}", quoted_briefly(other->name)));
    if (same_name(name, no_finish_name))
        throw Error("", "", fmt::format("{} is kept for surfaces with no finish", quoted_briefly(name)));
}

void open_changed_sources(const LayerContent& before, LayerContent& after, const FileSource& files) {
    const auto* old_terrain = std::get_if<TerrainLayer>(&before);
    auto* terrain = std::get_if<TerrainLayer>(&after);
    if (old_terrain && terrain && terrain->inputs != old_terrain->inputs &&
        terrain->source == old_terrain->source)
        terrain->source = open_terrain_source(terrain->inputs, files);
    const auto* old_map = std::get_if<TilemapLayer>(&before);
    auto* map = std::get_if<TilemapLayer>(&after);
    if (old_map && map && map->source != old_map->source && map->map == old_map->map)
        *map = with_source(*map, map->source, files);
}

}  // namespace

std::string unused_layer_name(const Document& document, std::string_view name) {
    std::unordered_set<std::string_view> taken;
    for (const Layer& layer : document.layers) taken.insert(layer.settings.name);
    return numbered_if_taken(name, [&](const std::string& tried) { return taken.contains(tried); });
}

void remove_whole_layer(EditTarget& target, std::size_t layer) {
    remove_items(target, target.items().children(require_layer(target.document(), layer).id));
    target.apply(RemoveLayer{layer});
}

void replace_content(EditTarget& target, std::size_t layer, LayerContent content) {
    // Before any file is read by those values.
    check_edit(SetLayerContent{layer, content}, target.document());
    open_changed_sources(target.document().layers[layer].content, content, files_of(target.document()));
    target.apply(SetLayerContent{layer, std::move(content)});
}

std::string unused_finish_name(const Document& document, std::string_view name) {
    return numbered_if_taken(name, [&](const std::string& tried) {
        return !may_name_finish(document, tried) || same_name(tried, no_finish_name);
    });
}

std::string add_finish(EditTarget& target, ImageRef image) {
    SceneSettings settings = target.document().settings;
    std::string name = unused_finish_name(target.document(), image->path.stem().string());
    settings.finishes.push_back({name, std::move(image)});
    target.apply(SetSceneSettings{std::move(settings)});
    return name;
}

void add_finish(EditTarget& target, const std::string& name, const std::string& prefab,
                std::optional<glm::dvec2> period) {
    require_prefab(target.document(), prefab);
    SceneSettings settings = target.document().settings;
    require_free_finish_name(name, target.document());
    settings.finishes.push_back({.name = name, .period = period, .prefab = prefab});
    target.apply(SetSceneSettings{std::move(settings)});
}

void replace_finish(EditTarget& target, std::size_t index, OwnFinish finish) {
    SceneSettings settings = target.document().settings;
    const std::string name = finish.name;
    if (!same_name(name, settings.finishes.at(index).name)) require_free_finish_name(name, target.document());
    const std::string old_name = std::exchange(settings.finishes.at(index), std::move(finish)).name;
    target.apply(SetSceneSettings{std::move(settings)});
    if (name != old_name) rename_finish_in_items(target, old_name, name);
}

void rename_finish_in_items(EditTarget& target, const std::string& old_name, const std::string& name) {
    for (const ItemId user : users_of(target.document(), old_name)) {
        PlacedItem placed = target.items().placed(user);
        const auto is_old = [&](std::string_view used) { return same_name(used, old_name); };
        if (InstanceItem* instance = placed.item.instance()) {
            rename_in_overrides(*instance, "finish", is_old, name);
        } else {
            for_each_finish_name(*placed.item.paint(), [&](std::string& used) {
                if (is_old(used)) used = name;
            });
        }
        target.apply(std::move(placed));
    }
}

void remove_finish(EditTarget& target, std::size_t index) {
    SceneSettings settings = target.document().settings;
    const std::string& name = settings.finishes.at(index).name;
    if (const std::size_t users = users_of(target.document(), name).size(); users > 0) {
        throw Error("", "",
                    fmt::format("the finish {} is still used by {} {}", quoted_briefly(name), users,
                                users == 1 ? "surface" : "surfaces"));
    }
    settings.finishes.erase(settings.finishes.begin() + static_cast<std::ptrdiff_t>(index));
    target.apply(SetSceneSettings{std::move(settings)});
}

}  // namespace scenery
