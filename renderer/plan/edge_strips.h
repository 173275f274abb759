#pragma once

#include <vector>

#include "renderer/plan/edges.h"
#include "renderer/plan/quads.h"

namespace scenery {

/// The same pixels as translucent quads, if that takes far fewer: as the rims of upright rectangles in one
/// pattern do. Otherwise none.
[[nodiscard]] std::vector<Quad> strips_of(const EdgeRun& run, const Fill& fill);

}  // namespace scenery
