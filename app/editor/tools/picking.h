#pragma once

#include <vector>

#include "app/editor/session.h"

// Picking follows the screen: each layer with its parallax, and only those that are shown and unlocked.

namespace scenery {

/// The surfaces under `pixel`, front first. One thinner than `least_pixels` counts as that wide.
[[nodiscard]] std::vector<FoundSurface> surfaces_at(const Session& session, glm::dvec2 pixel,
                                                    double least_pixels);

/// The surfaces that lie wholly inside `pixels`.
[[nodiscard]] std::vector<FoundSurface> surfaces_inside(const Session& session, const Rect& pixels);

}  // namespace scenery
