#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/editor/commands/selecting.h"
#include "renderer/operations/items.h"
#include "renderer/operations/stacking.h"

// The operations on items, with the editor's locks, selection and history. Each command is one undo step.
// Bad arguments throw `Error` and change nothing.

namespace scenery {

using ItemChange = std::function<void(Item&)>;

/// Commits what is pending, which may join some of `items` away, and returns the rest if none is locked.
[[nodiscard]] std::vector<ItemId> editable_items(Session& session, std::span<const ItemId> items);

/// `parent_for_items`, adding a layer to the open gesture if there is none.
Parent ensure_parent_for_items(Session& session);

/// Puts it on top of `parent`, or else of `parent_for_items`.
ItemId add_new_item(Session& session, ItemBranch branch, std::optional<Parent> parent = {});
/// A locked item can still be unlocked, shown and hidden.
void change_item(Session& session, ItemId handle, const ItemChange& change);
void delete_items(Session& session, std::span<const ItemId> items);
/// Gives them another place in the tree, which leaves them where they show.
void reparent_items(Session& session, std::span<const ItemId> items, const Gap& gap);

/// Selects the new group.
void make_group(Session& session, std::span<const ItemId> items, std::string id = {});
/// Selects what they held.
void dissolve_groups(Session& session, std::span<const ItemId> groups);

/// Runs `change` on every selected item. While live, a changed tint is drawn direct, so that it bakes once,
/// on release.
void change_selection(Session& session, std::string_view label, const ItemChange& change,
                      Phase phase = Phase::done);
/// By `travel` of the layers' units.
void nudge_selection(Session& session, glm::dvec2 travel);
/// Gives each selected item the rotation `angle(its own)`, turning it about `pivot` of the world, or else
/// about its own middle.
void turn_selection(Session& session, const std::function<double(double)>& angle,
                    std::optional<glm::dvec2> pivot, Phase phase);
/// Gives each selected item the scale `scale(its own)`, about its own middle.
void scale_selection(Session& session, const std::function<glm::dvec2(glm::dvec2)>& scale, Phase phase);

void restack_selection(Session& session, Restack how);
void flip_selection(Session& session, Axis axis);
void align_selection(Session& session, Axis axis, Edge edge);
void distribute_selection(Session& session, Axis axis);

}  // namespace scenery
