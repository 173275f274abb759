#pragma once

#include <cstdint>
#include <vector>

#include "renderer/plan/draw_list.h"

// Which quads go together in a draw call.

namespace scenery {

/// Indices of quads that one draw call can take.
using QuadRun = std::vector<std::uint32_t>;

/// Quads with the same number can be drawn in one call.
[[nodiscard]] std::size_t batch_number(const Quad& quad);

/// The quads that write depth, a run a fill, front to back within each.
[[nodiscard]] std::vector<QuadRun> opaque_runs(const QuadList& list);

/// A part of an opaque quad that covers a quad of an earlier run.
struct Occluder {
    std::uint32_t quad = 0;
    IntRect pixels;
};

/// What to put in the depth buffer first, so that drawing `runs` shades each pixel once. Slivers and rotated
/// quads are left out: they would cost more than they save.
[[nodiscard]] std::vector<Occluder> find_occluders(const QuadList& list, const std::vector<QuadRun>& runs,
                                                   glm::ivec2 size);

}  // namespace scenery
