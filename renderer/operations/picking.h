#pragma once

#include <vector>

#include "renderer/operations/edit_target.h"

// What shows at a place of the world: leaves, front to back, and locked ones too.

namespace scenery {

[[nodiscard]] std::vector<ItemId> pick_at(const Document& document, glm::dvec2 point, const Viewpoint& from);

/// Those of which any part shows in what `area` encloses.
[[nodiscard]] std::vector<ItemId> pick_in(const Document& document, const Outline& area,
                                          const Viewpoint& from);

}  // namespace scenery
