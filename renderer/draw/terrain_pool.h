#pragma once

#include <memory>
#include <span>
#include <vector>

#include "renderer/draw/blits/blitter.h"
#include "renderer/draw/draw_target.h"
#include "renderer/gl/gl.h"
#include "renderer/schedule/pool.h"
#include "renderer/schedule/terrain_loader.h"

namespace scenery {

/// Holds and draws the pages of all terrain layers. Every call that touches GL is made inside a `StateGuard`.
class TerrainPool final : public Pool {
public:
    TerrainPool(const Gl& gl, const RendererOptions& options);
    ~TerrainPool() override;

    /// Stops short if it finds `damage`.
    void acquire(const FrameDemand& demand, TimeBudget& time, std::vector<Diagnostic>& diagnostics) override;
    [[nodiscard]] std::span<const TerrainDamage> damage() const;
    /// Goes on once the damage has been seen to. With `repaint`, it first paints all that is missing.
    void resume(const FrameDemand& demand, bool repaint, std::vector<Diagnostic>& diagnostics);
    void draw(const TerrainDraw& draw, Blitter& blitter, const DrawTarget& target);

    void set_options(const RendererOptions& options) override;
    void release() override;
    [[nodiscard]] Progress progress() const override;
    void count(Stats& stats) const override;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace scenery
