#pragma once

#include <scenery/renderer.h>

#include <span>
#include <vector>

#include "renderer/draw/draw_target.h"
#include "renderer/gl/gl.h"
#include "renderer/plan/tilemap_layer.h"

namespace scenery {

/// Owns the GPU side of all tilemap layers. Every call is made inside a `StateGuard`.
class TilemapDrawer {
public:
    TilemapDrawer(const Gl& /*gl*/, std::size_t budget_bytes) { set_budget(budget_bytes); }

    /// Once a frame, with the draws of every view. What fails is reported, not thrown.
    void acquire(std::span<const TilemapDraw* const> /*draws*/, Pacing /*pacing*/,
                 std::vector<Diagnostic>& /*diagnostics*/) {}
    void draw(const TilemapDraw& /*draw*/, const DrawTarget& /*target*/) {}

    void release() {}
    void set_budget(std::size_t bytes) { stats_.budget_bytes = bytes; }
    [[nodiscard]] Progress progress() const { return Progress::settled; }
    [[nodiscard]] TileStats stats() const { return stats_; }

private:
    TileStats stats_;
};

}  // namespace scenery
