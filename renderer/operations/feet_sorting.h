#pragma once

#include <span>

#include "renderer/operations/edit_target.h"

namespace scenery {

/// As `Scene::sort_by_feet`. It makes few edits where few have changed places.
void sort_by_feet(EditTarget& target, std::span<const ItemId> handles);

}  // namespace scenery
