#include "renderer/plan/tilemap_layer.h"

#include "renderer/plan/tiles/tile_plan.h"

namespace scenery {

TilemapDraw plan_layer(const TilemapLayer& layer, const LayerView& view) {
    TilemapDraw draw;
    if (!layer.map) return draw;
    if (layer.map->unreadable) draw.markers.push_back(*content_bounds(layer));
    const IntRect open = view.covered.open_part(view.viewport.pixels());
    draw.plan = std::make_shared<TilePlan>(plan_tiles({.layer = layer,
                                                       .view = view.view,
                                                       .viewport = view.viewport,
                                                       .open = {open.min, open.max},
                                                       .opacity = view.opacity}));
    return draw;
}

}  // namespace scenery
