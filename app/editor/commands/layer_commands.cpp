#include "app/editor/commands/layer_commands.h"

#include <fmt/core.h>

#include <glm/common.hpp>
#include <utility>

#include "renderer/base/text.h"
#include "renderer/formats/terrain_layer.h"
#include "renderer/formats/tilemap_layer.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

const Layer& require_layer(const Session& session, std::size_t layer) {
    if (layer >= session.document().layers.size())
        throw Error("", "", fmt::format("there is no layer {}", layer));
    return session.document().layers[layer];
}

template <typename IsTaken>
std::string numbered_if_taken(std::string_view name, const IsTaken& is_taken) {
    std::string free(name);
    for (int number = 2; is_taken(free); ++number) free = fmt::format("{} {}", name, number);
    return free;
}

void insert_layer(Session& session, std::size_t index, std::string_view name, LayerContent content) {
    session.perform(
        "Add layer",
        InsertLayer{index, {{.name = unused_layer_name(session.document(), name)}, std::move(content)}});
    session.active_layer = index;
}

std::vector<PutSurface> surfaces_in_finish(const Session& session, const std::string& finish) {
    std::vector<PutSurface> found;
    for (std::size_t layer = 0; layer < session.document().layers.size(); ++layer) {
        const SurfacesLayer* surfaces = session.surfaces_of(layer);
        if (!surfaces) continue;
        for (const SurfacesLayer::Slot slot : surfaces->in_order()) {
            if ((*surfaces)[slot].finish == finish) found.push_back({layer, (*surfaces)[slot]});
        }
    }
    return found;
}

/// Brings a layer's numbers within what a scene file may hold.
struct ContentLimiter {
    static void limit(glm::dvec2& point) { point = glm::clamp(point, -max_coordinate, max_coordinate); }

    void operator()(SurfacesLayer& /*layer*/) const {}
    void operator()(BackdropLayer& layer) const {
        limit(layer.position);
        limit(layer.scroll);
        if (!layer.region) return;
        const glm::ivec2 corner = glm::clamp(layer.region->min, 0, max_image_side);
        layer.region = IntRect::at(corner, glm::clamp(layer.region->size(), 1, max_image_side));
    }
    void operator()(TilemapLayer& layer) const {
        limit(layer.position);
        layer.scale = glm::clamp(layer.scale, min_scale, max_scale);
        if (layer.cell_size) layer.cell_size = glm::clamp(*layer.cell_size, min_scale, max_scale);
    }
    void operator()(TerrainLayer& layer) const {
        limit(layer.position);
        layer.scale = std::clamp(layer.scale, min_scale, max_scale);
    }
};

void open_changed_sources(const LayerContent& before, LayerContent& after) {
    const auto* old_terrain = std::get_if<TerrainLayer>(&before);
    auto* terrain = std::get_if<TerrainLayer>(&after);
    if (old_terrain && terrain && terrain->inputs != old_terrain->inputs &&
        terrain->source == old_terrain->source)
        terrain->source = open_terrain_source(terrain->inputs);
    const auto* old_map = std::get_if<TilemapLayer>(&before);
    auto* map = std::get_if<TilemapLayer>(&after);
    if (old_map && map && map->source != old_map->source && map->map == old_map->map)
        *map = with_source(*map, map->source);
}

}  // namespace

std::string unused_layer_name(const Document& document, std::string_view name) {
    return numbered_if_taken(name, [&](const std::string& tried) {
        return std::ranges::any_of(document.layers,
                                   [&](const Layer& layer) { return layer.settings.name == tried; });
    });
}

void require_unlocked(const Session& session, std::size_t layer) {
    const LayerSettings& settings = require_layer(session, layer).settings;
    if (settings.locked)
        throw Error("", "", fmt::format("the layer {} is locked", quoted_briefly(settings.name)));
}

void add_layer(Session& session, std::string_view name, LayerContent content) {
    insert_layer(session, std::min(session.active_layer + 1, session.document().layers.size()), name,
                 std::move(content));
}

void add_backdrop(Session& session, ImageRef image) {
    const std::string name = image->path.stem().string();
    insert_layer(session, 0, name, BackdropLayer{.image = std::move(image)});
}

void remove_layer(Session& session, std::size_t layer) {
    require_layer(session, layer);
    session.perform("Remove layer", RemoveLayer{layer});
}

void move_layer(Session& session, std::size_t from, std::size_t to) {
    require_layer(session, std::max(from, to));
    session.perform("Reorder layers", MoveLayer{from, to});
}

void set_layer_settings(Session& session, std::size_t layer, LayerSettings settings, Phase phase) {
    require_layer(session, layer);
    settings.opacity = std::clamp(settings.opacity, 0.0, 1.0);
    settings.parallax = glm::clamp(settings.parallax, -max_parallax, max_parallax);
    session.perform("Change layer", SetLayerSettings{layer, std::move(settings)}, phase);
}

void set_layer_content(Session& session, std::size_t layer, LayerContent content, Phase phase) {
    const LayerContent& before = require_layer(session, layer).content;
    const std::string_view type = layer_type_names[before.index()];
    std::visit(ContentLimiter{}, content);
    open_changed_sources(before, content);
    session.perform(fmt::format("Change {}", type), SetLayerContent{layer, std::move(content)}, phase);
}

void set_clear_color(Session& session, Color color, Phase phase) {
    SceneSettings settings = session.document().settings;
    settings.clear_color = color;
    session.perform("Change clear colour", SetSceneSettings{std::move(settings)}, phase);
}

void store_camera(Session& session) {
    SceneSettings settings = session.document().settings;
    settings.camera = session.view.camera;
    session.perform("Set opening view", SetSceneSettings{std::move(settings)});
}

std::string add_image_finish(Session& session, ImageRef image) {
    SceneSettings settings = session.document().settings;
    std::string name = numbered_if_taken(image->path.stem().string(), [&](const std::string& tried) {
        return resolve_finish(tried, settings.finishes).has_value();
    });
    settings.finishes.push_back({name, std::move(image)});
    session.perform("Add finish", SetSceneSettings{std::move(settings)});
    return name;
}

void set_image_finish(Session& session, std::size_t index, ImageFinish finish, Phase phase) {
    SceneSettings settings = session.document().settings;
    ImageFinish& entry = settings.finishes.at(index);
    if (finish.name.empty()) throw Error("", "", "a finish needs a name");
    if (const auto other = resolve_finish(finish.name, settings.finishes);
        other && find_image_finish(finish.name, settings.finishes) != index)
        throw Error("", "", fmt::format("there is already a finish called {}", quoted_briefly(other->name)));
    if (finish.period) finish.period = glm::clamp(*finish.period, min_scale, max_coordinate);

    session.begin("Change finish");
    if (finish.name != entry.name) {
        for (PutSurface& edit : surfaces_in_finish(session, entry.name)) {
            edit.surface.finish = finish.name;
            session.apply(std::move(edit));
        }
    }
    entry = std::move(finish);
    session.apply(SetSceneSettings{std::move(settings)});
    session.end(phase);
}

void remove_image_finish(Session& session, std::size_t index) {
    SceneSettings settings = session.document().settings;
    const std::string& name = settings.finishes.at(index).name;
    if (const std::size_t users = surfaces_in_finish(session, name).size(); users > 0) {
        throw Error("", "",
                    fmt::format("the finish {} is still used by {} {}", quoted_briefly(name), users,
                                users == 1 ? "surface" : "surfaces"));
    }
    settings.finishes.erase(settings.finishes.begin() + static_cast<std::ptrdiff_t>(index));
    session.perform("Remove finish", SetSceneSettings{std::move(settings)});
}

}  // namespace scenery
