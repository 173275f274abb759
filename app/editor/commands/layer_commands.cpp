#include "app/editor/commands/layer_commands.h"

#include <fmt/core.h>

#include <utility>

#include "app/editor/maps/map_commands.h"
#include "renderer/base/text.h"
#include "renderer/operations/layers.h"
#include "renderer/operations/validation.h"

namespace scenery {
namespace {

void insert_layer(Session& session, std::size_t index, std::string_view name, LayerContent content) {
    session.perform(
        "Add layer",
        InsertLayer{index, {{.name = unused_layer_name(session.document(), name)}, std::move(content)}});
    session.active_layer = index;
    session.entered.reset();
}

}  // namespace

void require_unlocked(const Session& session, std::size_t layer) {
    const LayerSettings& settings = require_layer(session.document(), layer).settings;
    if (settings.locked)
        throw Error("", "", fmt::format("the layer {} is locked", quoted_briefly(settings.name)));
}

void add_layer(Session& session, std::string_view name, LayerContent content) {
    insert_layer(session, std::min(session.active_layer + 1, session.document().layers.size()), name,
                 with_open_edits(session, std::move(content)));
}

void add_backdrop(Session& session, ImageRef image) {
    const std::string name = image->path.stem().string();
    insert_layer(session, 0, name, BackdropLayer{.image = std::move(image)});
}

void remove_layer(Session& session, std::size_t layer) {
    session.run("Remove layer", [&] { remove_whole_layer(session, layer); });
}

void move_layer(Session& session, std::size_t from, std::size_t to) {
    session.perform("Reorder layers", MoveLayer{from, to});
}

void set_layer_settings(Session& session, std::size_t layer, LayerSettings settings, Phase phase) {
    session.perform("Change layer", SetLayerSettings{layer, std::move(settings)}, phase);
}

void set_layer_content(Session& session, std::size_t layer, LayerContent content, Phase phase) {
    session.run(
        fmt::format("Change {}", layer_type_names[content.index()]),
        [&] {
            const auto source = [&] {
                const TilemapLayer* map =
                    std::get_if<TilemapLayer>(&require_layer(session.document(), layer).content);
                return map ? map->source : TilemapSource{};
            };
            const TilemapSource before = source();
            replace_content(session, layer, std::move(content));
            if (source() != before)
                session.apply(SetLayerContent{
                    layer, with_open_edits(session, session.document().layers[layer].content)});
        },
        phase);
}

void change_scene(Session& session, std::string_view label, const std::function<void(SceneSettings&)>& change,
                  Phase phase) {
    SceneSettings settings = session.document().settings;
    change(settings);
    session.perform(label, SetSceneSettings{std::move(settings)}, phase);
}

void set_clear_color(Session& session, Color color, Phase phase) {
    change_scene(
        session, "Change clear colour", [&](SceneSettings& settings) { settings.clear_color = color; },
        phase);
}

void store_camera(Session& session, const Camera& camera) {
    change_scene(session, "Set opening view", [&](SceneSettings& settings) { settings.camera = camera; });
}

std::string add_image_finish(Session& session, ImageRef image) {
    std::string name;
    session.run("Add finish", [&] { name = add_finish(session, std::move(image)); });
    return name;
}

void set_own_finish(Session& session, std::size_t index, OwnFinish finish, Phase phase) {
    session.run(
        "Change finish", [&] { replace_finish(session, index, std::move(finish)); }, phase);
}

void remove_own_finish(Session& session, std::size_t index) {
    session.run("Remove finish", [&] { remove_finish(session, index); });
}

}  // namespace scenery
