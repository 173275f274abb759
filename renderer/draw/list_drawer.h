#pragma once

#include <vector>

#include "renderer/draw/blits/pattern_blitter.h"
#include "renderer/draw/fill_binder.h"
#include "renderer/draw/quad_mesh.h"
#include "renderer/draw/sprites/sprite_drawer.h"
#include "renderer/draw/terrain_pool.h"
#include "renderer/draw/tile_pool.h"
#include "renderer/plan/draw_list.h"
#include "renderer/plan/draw_order.h"

namespace scenery {

/// Runs draw lists. With a depth buffer, opaque quads are drawn first, a batch a fill, and each pixel is
/// shaded once; the rest follows back to front. Without one, everything goes back to front.
class ListDrawer {
public:
    /// What it draws with.
    struct Helpers {
        FillBinder& fills;
        SpriteDrawer& sprites;
        TilePool& tiles;
        TerrainPool& terrain;
        const PictureStore& pictures;
        PatternBlitter& patterns;
        Blitter& blitter;
    };

    ListDrawer(const Gl& gl, const Helpers& helpers) : gl_(gl), helpers_(helpers), mesh_(gl) {}

    /// Inside a `StateGuard`, with the list's bottom left corner at `origin`, and only within `window`. Into
    /// `own`, whose depth buffer it can then take off for blits; or else into the bound framebuffer.
    DrawCounts draw(const DrawList& list, glm::ivec2 origin, const IntRect& window, const RenderTarget* own);
    /// A `DrawNested`, in the middle of `draw`.
    void draw_nested(const DrawList& list, glm::ivec2 origin, DrawCounts& counts);

private:
    void draw_list(const DrawList& list, const DrawTarget& target, const RenderTarget* own);
    /// `first_with_depth` is the index of the frontmost quad that has written any.
    void draw_step(const DrawList& list, const DrawStep& step, std::size_t first_with_depth,
                   const DrawTarget& target);
    [[nodiscard]] bool has_depth_for(const DrawList& list, const RenderTarget* own) const;
    void test_depth(bool is_on);
    void clear(GLbitfield buffers, Color color, const DrawTarget& target) const;
    void draw_opaque(const QuadList& list, const DrawTarget& target);
    void draw_run(const QuadList& list, const QuadRun& run, const DrawTarget& target);
    void blit_run(const DrawList& list, const QuadRun& run, DrawTarget target);
    void draw_pictures(const PicturesDraw& pictures, const DrawTarget& target);
    void draw_layer(const LayerDraw& layer, const DrawList& list, DrawTarget target);
    void draw_edges(const EdgeRun& run, const DrawList& whole, const DrawTarget& target);

    const Gl& gl_;
    Helpers helpers_;
    QuadMesh mesh_;
    bool tests_depth_ = false;
};

}  // namespace scenery
