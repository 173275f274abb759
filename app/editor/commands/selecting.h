#pragma once

#include <optional>
#include <span>
#include <vector>

#include "app/editor/session.h"

// What is selected, and which group the user is in. None of it is an edit.

namespace scenery {

/// Back to front, and without those that are inside a selected group.
[[nodiscard]] std::vector<ItemId> selected_items(const Session& session);

/// Selects just these, as far as they still exist, and goes to the layer and the group of the last.
void select_items(Session& session, std::span<const ItemId> items);
/// Adds it, or takes it out if it is selected.
void toggle_selected(Session& session, ItemId item);
/// All that is visible and unlocked in the entered group, or else on the editable layers.
void select_all(Session& session);
/// With nothing selected.
void enter_group(Session& session, ItemId group);
/// Selects the entered group, from outside it.
void leave_group(Session& session);
/// Makes it the active layer, with nothing selected.
void select_layer(Session& session, std::size_t layer);

/// Fails, and names the lock, if it or a group or layer round it is locked.
void require_unlocked(const Session& session, Parent parent);

/// Where a new item goes: the entered group, else the active layer if it can take one, else the topmost that
/// can.
[[nodiscard]] std::optional<Parent> parent_for_items(const Session& session);
/// The layer of `parent_for_items` as it is on screen, or else the world.
[[nodiscard]] Viewport viewport_for_items(const Session& session);

}  // namespace scenery
