#pragma once

#include <scenery/renderer.h>

#include <memory>
#include <span>
#include <vector>

#include "renderer/draw/draw_target.h"
#include "renderer/gl/gl.h"
#include "renderer/plan/terrain_layer.h"

namespace scenery {

/// Owns the GPU side of all terrain layers. Every call is made inside a `StateGuard`.
class TerrainDrawer {
public:
    TerrainDrawer(const Gl& gl, std::size_t budget_bytes);
    ~TerrainDrawer();
    TerrainDrawer(const TerrainDrawer&) = delete;
    TerrainDrawer& operator=(const TerrainDrawer&) = delete;

    /// Once a frame, with the draws of every view. What fails is reported, not thrown.
    void acquire(std::span<const TerrainDraw* const> draws, Pacing pacing,
                 std::vector<Diagnostic>& diagnostics);
    void draw(const TerrainDraw& draw, const DrawTarget& target);

    void release();
    void set_budget(std::size_t bytes);
    [[nodiscard]] Progress progress() const;
    [[nodiscard]] TerrainStats stats() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace scenery
