#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/editor/session.h"

// Each command is one undo step. Bad arguments throw `Error` and change nothing.

namespace scenery {

/// Fails if there is no such layer, or if it is locked.
void require_unlocked(const Session& session, std::size_t layer);

/// Adds a layer above the active one, and makes it active. A name that is taken gets a number.
void add_layer(Session& session, std::string_view name, LayerContent content = SurfacesLayer{});
/// Adds a backdrop at the very back, named after its file.
void add_backdrop(Session& session, ImageRef image);
void remove_layer(Session& session, std::size_t layer);
/// Afterwards the layer is at `to`.
void move_layer(Session& session, std::size_t from, std::size_t to);
/// Hiding or locking a layer deselects its items.
void set_layer_settings(Session& session, std::size_t layer, LayerSettings settings,
                        Phase phase = Phase::done);
/// For backdrops, tile maps and terrain. If a map's `source` or a terrain's `inputs` differ, reads them.
void set_layer_content(Session& session, std::size_t layer, LayerContent content, Phase phase = Phase::done);

void change_scene(Session& session, std::string_view label, const std::function<void(SceneSettings&)>& change,
                  Phase phase = Phase::done);
void set_clear_color(Session& session, Color color, Phase phase = Phase::done);
/// Makes the present view the one that the scene opens with.
void store_camera(Session& session, const Camera& camera);

/// Adds an image finish named after its file, and returns that name.
std::string add_image_finish(Session& session, ImageRef image);
/// Renaming it renames it in the surfaces that use it too.
void set_own_finish(Session& session, std::size_t index, OwnFinish finish, Phase phase = Phase::done);
/// Fails while a surface uses it.
void remove_own_finish(Session& session, std::size_t index);

}  // namespace scenery
