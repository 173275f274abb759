#pragma once

#include <vector>

#include "renderer/draw/fill_binder.h"
#include "renderer/draw/quad_mesh.h"
#include "renderer/draw/sprites/sprite_drawer.h"
#include "renderer/draw/terrain_pool.h"
#include "renderer/draw/tile_pool.h"
#include "renderer/plan/draw_list.h"

namespace scenery {

/// Runs draw lists. With a depth buffer, opaque quads are drawn first, a batch a fill, and each pixel is
/// shaded once; the rest follows back to front. Without one, everything goes back to front.
class ListDrawer {
public:
    ListDrawer(const Gl& gl, FillBinder& fills, SpriteDrawer& sprites, TilePool& tiles, TerrainPool& terrain)
        : gl_(gl), fills_(fills), sprites_(sprites), tiles_(tiles), terrain_(terrain), mesh_(gl) {}

    /// Into the bound framebuffer, inside a `StateGuard`.
    DrawCounts draw(const DrawList& list);
    /// A `DrawNested`, in the middle of `draw`.
    void draw_nested(const DrawList& list, glm::ivec2 origin, DrawCounts& counts);

private:
    void draw_list(const DrawList& list, const DrawTarget& target);
    void draw_steps(const DrawList& list, bool with_depth, const DrawTarget& target);
    [[nodiscard]] bool has_depth_for(const DrawList& list) const;
    void clear(const DrawList& list, bool with_depth, const DrawTarget& target) const;
    void draw_opaque(const QuadList& list, const DrawTarget& target);
    void draw_run(const QuadList& list, const QuadRun& run, const DrawTarget& target);
    void draw_layer(const LayerDraw& layer, const QuadList& list, DrawTarget target);
    void draw_edges(const EdgeRun& run, const QuadList& list, const DrawTarget& target);

    const Gl& gl_;
    FillBinder& fills_;
    SpriteDrawer& sprites_;
    TilePool& tiles_;
    TerrainPool& terrain_;
    QuadMesh mesh_;
};

}  // namespace scenery
