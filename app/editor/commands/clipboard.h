#pragma once

#include <vector>

#include "app/editor/session.h"
#include "renderer/operations/prefab_bundle.h"

namespace scenery {

/// Items, back to front and in their layers' units, with what they need in another scene.
struct Clipboard {
    std::vector<ItemBranch> items;
    Rect bounds;
    PrefabBundle needs;
    int version = scene_format_version;  ///< Of the scene that they are from.
};

[[nodiscard]] Clipboard copy_selection(const Session& session);
/// Adds copies, moved by `offset`, where new items go, and selects them. One undo step.
void paste(Session& session, const Clipboard& clipboard, glm::dvec2 offset);
/// As `paste`, but each copy stays with its original.
void duplicate_selection(Session& session, glm::dvec2 offset);

}  // namespace scenery
