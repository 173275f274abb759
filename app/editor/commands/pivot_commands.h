#pragma once

#include <optional>

#include "app/editor/session.h"

// An item's keys turn and scale it about its own (0, 0), which is its pivot. These give that as shares of the
// item's box, so (0.5, 0.5) is its middle.

namespace scenery {

/// Nothing for an item that shows nothing.
[[nodiscard]] std::optional<glm::dvec2> pivot_of(const Session& session, ItemId item);

/// One undo step. Only a group can have its pivot anywhere, so any other item is put into one, which takes
/// its keys and is selected. It stays where it was at its keys of position, or without those at time 0.
void set_pivot(Session& session, ItemId item, glm::dvec2 shares);

}  // namespace scenery
