#pragma once

#include <variant>
#include <vector>

#include "renderer/plan/quad_batches.h"

namespace scenery {

/// One draw call, or a layer that makes its own. Edge blocks that stand alone need no depth test.
using DrawStep = std::variant<QuadRun, EdgeRun, const LayerDraw*>;

/// All but the opaque quads, or all `with_opaque`, back to front wherever they overlap. Among sprites, which
/// would otherwise part every batch, whatever can join an earlier call does.
[[nodiscard]] std::vector<DrawStep> steps_back_to_front(const DrawList& list, bool with_opaque);

}  // namespace scenery
