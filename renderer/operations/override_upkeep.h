#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "renderer/operations/edit_target.h"

// Overrides go by id, so they have to follow when a prefab's items get other ids or go into a nested prefab.
// `place` is where those items are; outside a prefab there is nothing to do.

namespace scenery {

void follow_new_id(EditTarget& target, Parent place, const std::string& old_id, const std::string& new_id);

/// The items with those ids are now in the instance `instance_id`. Those of `moved` are `offset` from where
/// they were in their parent.
void follow_into_instance(EditTarget& target, Parent place, std::span<const std::string> ids,
                          const std::string& instance_id, std::span<const std::string> moved,
                          glm::dvec2 offset);

/// The items of the instance `instance_id` are now the prefab's own, under `new_ids`.
void follow_out_of_instance(EditTarget& target, Parent place, const std::string& instance_id,
                            const std::map<std::string, std::string>& new_ids);

}  // namespace scenery
