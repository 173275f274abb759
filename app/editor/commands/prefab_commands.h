#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/editor/session.h"

// What the editor does with prefabs. Each edit is one undo step.

namespace scenery {

/// Selects the instance that takes their place. An empty `id` is made up.
void make_prefab_of(Session& session, std::span<const ItemId> items, const std::string& name,
                    std::string id = {});
/// As `make_finish`. Selects the instance that takes their place.
void make_finish_of(Session& session, std::span<const ItemId> items, const std::string& name);
/// Adds a finish that repeats a prefab. By default its period is the size that the prefab has now.
void make_finish_of(Session& session, const std::string& prefab, const std::string& name,
                    std::optional<glm::dvec2> period = {});
/// Selects the groups that take their places.
void unlink_instances(Session& session, std::span<const ItemId> instances);

/// Refuses one that has instances.
void delete_prefab(Session& session, std::string_view name);

/// Enters the instance's prefab, as one enters a group, with nothing selected. Its items can then be edited
/// where this instance shows them, and all instances follow. Fails for a prefab of another file. It is no
/// edit.
void edit_prefab_at(Session& session, ItemId instance);

/// Puts an instance of a finish's prefab on the period that is in the middle of the view, enters it, and
/// returns it. Fails for a finish of any other kind.
ItemId edit_finish_at_a_sample(Session& session, std::string_view finish);
/// Takes that instance away again. If nothing has been edited since, it leaves no undo step.
void remove_finish_sample(Session& session, ItemId sample);

}  // namespace scenery
