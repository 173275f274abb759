#pragma once

#include <variant>
#include <vector>

#include "renderer/plan/quad_batches.h"

namespace scenery {

/// One draw call, or a layer that makes its own. Edge blocks that stand alone need no depth test.
using DrawStep = std::variant<QuadRun, EdgeRun, const LayerDraw*>;

/// A list's calls, each part back to front wherever they overlap.
struct DrawOrdering {
    bool with_depth = false;
    std::vector<DrawStep> before_depth;  ///< All behind the quads that write depth, and drawn with none.
    std::vector<DrawStep> steps;         ///< The rest, but for those quads.
};

/// Whether its pixels are filtered by a `Blitter`.
[[nodiscard]] bool is_blitted(const DrawList& list, const DrawStep& step);
[[nodiscard]] bool has_blits(const DrawList& list);

enum class DepthUse : std::uint8_t {
    none,
    throughout,
    not_for_blits,  ///< And so not at all, if one lies between two quads that would write it.
};

/// Among sprites or very many calls, whatever can join an earlier call does.
[[nodiscard]] DrawOrdering order_of_drawing(const DrawList& list, DepthUse depth);

}  // namespace scenery
