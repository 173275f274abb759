#pragma once

#include <vector>

#include "app/editor/session.h"

// Picking follows the screen: each layer with its parallax, and only what is shown and unlocked. A group is
// picked whole, unless the user is inside it.

namespace scenery {

/// The items under `pixel`, front first. One thinner than `least_pixels` counts as that wide.
[[nodiscard]] std::vector<ItemId> items_at(const Session& session, glm::dvec2 pixel, double least_pixels);

/// The surfaces there, front first, whatever groups they are in.
[[nodiscard]] std::vector<ItemId> leaves_at(const Session& session, glm::dvec2 pixel, double least_pixels);

/// The selection, if that is one surface.
[[nodiscard]] std::optional<ItemId> only_selected_surface(const Session& session);

/// The items that lie wholly inside `pixels`; in a group, only its own.
[[nodiscard]] std::vector<ItemId> items_inside(const Session& session, const Rect& pixels);

}  // namespace scenery
