#pragma once

#include <scenery/renderer.h>

#include <span>
#include <vector>

#include "renderer/draw/draw_target.h"
#include "renderer/gl/gl.h"
#include "renderer/plan/terrain_layer.h"

namespace scenery {

/// Owns the GPU side of all terrain layers. Every call is made inside a `StateGuard`.
class TerrainDrawer {
public:
    TerrainDrawer(const Gl& /*gl*/, std::size_t budget_bytes) { set_budget(budget_bytes); }

    /// Once a frame, with the draws of every view. What fails is reported, not thrown.
    void acquire(std::span<const TerrainDraw* const> /*draws*/, Pacing /*pacing*/,
                 std::vector<Diagnostic>& /*diagnostics*/) {}
    void draw(const TerrainDraw& /*draw*/, const DrawTarget& /*target*/) {}

    void release() {}
    void set_budget(std::size_t bytes) { stats_.budget_bytes = bytes; }
    [[nodiscard]] Progress progress() const { return Progress::settled; }
    [[nodiscard]] TerrainStats stats() const { return stats_; }

private:
    TerrainStats stats_;
};

}  // namespace scenery
