#pragma once

#include <scenery/renderer.h>

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "renderer/draw/draw_target.h"
#include "renderer/gl/gl.h"
#include "renderer/plan/tilemap_layer.h"

namespace scenery {

class TilePassDrawer;
class TileResources;

/// Owns the GPU side of all tilemap layers. Every call is made inside a `StateGuard`.
class TilemapDrawer {
public:
    TilemapDrawer(const Gl& gl, std::size_t budget_bytes);
    ~TilemapDrawer();
    TilemapDrawer(const TilemapDrawer&) = delete;
    TilemapDrawer& operator=(const TilemapDrawer&) = delete;

    /// Once a frame, with the draws of every view. What fails is reported, not thrown. All that shows is
    /// built at once under any pacing: the work is bounded by the size of the view, and a gap would flicker.
    void acquire(std::span<const TilemapDraw* const> draws, Pacing pacing,
                 std::vector<Diagnostic>& diagnostics);
    void draw(const TilemapDraw& draw, const DrawTarget& target);

    void release();
    void set_budget(std::size_t bytes);
    [[nodiscard]] Progress progress() const;
    [[nodiscard]] TileStats stats() const;

private:
    struct Reading {
        std::weak_ptr<const TileMap> map;
        std::uint64_t identity = 0;
        bool shown = false;  ///< In the last frame.
    };

    /// Replaces `plans` with coarser ones if they do not fit the budget.
    void fit_budget(std::vector<const TilePlan*>& plans, std::vector<Diagnostic>& diagnostics);
    /// Counts reloads and errors, and frees what belonged to maps that were replaced or are gone.
    void follow_readings(std::span<const TilePlan* const> plans);

    const Gl& gl_;
    TileStats stats_;
    std::unique_ptr<TileResources> resources_;
    std::unique_ptr<TilePassDrawer> passes_;  ///< Made when it is first needed.
    std::map<const TilePlan*, std::shared_ptr<const TilePlan>> coarser_;
    std::map<std::uint64_t, Reading> readings_;
    bool warned_of_budget_ = false;
};

}  // namespace scenery
