#pragma once

#include <span>
#include <string>

#include "app/editor/session.h"

// What the editor does with prefabs. Each edit is one undo step.

namespace scenery {

/// Selects the instance that takes their place. An empty `id` is made up.
void make_prefab_of(Session& session, std::span<const ItemId> items, const std::string& name,
                    std::string id = {});
/// Selects the groups that take their places.
void unlink_instances(Session& session, std::span<const ItemId> instances);

/// Refuses one that has instances.
void delete_prefab(Session& session, std::string_view name);

/// Enters the instance's prefab, as one enters a group, with nothing selected. Its items can then be edited
/// where this instance shows them, and all instances follow. Fails for a prefab of another file. It is no
/// edit.
void edit_prefab_at(Session& session, ItemId instance);

}  // namespace scenery
