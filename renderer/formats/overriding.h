#pragma once

#include <functional>

#include "renderer/scene/document.h"
#include "renderer/scene/parts.h"

// Between an override's keys and the item that they change.

namespace scenery {

/// `plain`, the parts of the instance's prefab, with its overrides. One that does not fit is left out, and is
/// among the problems. `parts_of` is for an override that names another prefab.
[[nodiscard]] PartsRef overridden_parts(const Document& document, const InstanceItem& instance,
                                        const PartsRef& plain,
                                        const std::function<PartsRef(std::string_view)>& parts_of);

/// Adds to `change` the keys that make `after` of `before`, which is of the same kind.
void add_difference(const Item& before, const Item& after, Override& change);

}  // namespace scenery
