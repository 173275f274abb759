#pragma once

#include <optional>

#include "app/editor/key_editor.h"
#include "app/editor/overlay.h"

namespace scenery {

/// The way that an item's origin goes, with a dot for each frame and a diamond for each key.
void draw_motion_path(Overlay& overlay, const Session& session, const KeyEditor& keys, ItemId item,
                      double ui_scale);

/// The key of its position that is at `pixel`.
[[nodiscard]] std::optional<KeyRef> path_key_at(const Session& session, ItemId item, glm::dvec2 pixel,
                                                double ui_scale);

}  // namespace scenery
