#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "renderer/scene/instance_item.h"

// The names of finishes and prefabs that an instance's overrides have in their JSON. `key` is "finish", which
// trims have too, or "prefab".

namespace scenery {

[[nodiscard]] std::vector<std::string> names_in_overrides(const InstanceItem& instance, std::string_view key);

/// Gives `fresh` to those for which `is_old(name)`.
void rename_in_overrides(InstanceItem& instance, std::string_view key,
                         const std::function<bool(std::string_view)>& is_old, std::string_view fresh);

/// Its own, and those of its overrides.
[[nodiscard]] std::vector<std::string> prefabs_named_by(const InstanceItem& instance);

}  // namespace scenery
