#include "renderer/plan/tilemap_layer.h"

#include "renderer/plan/tiles/tile_plan.h"

namespace scenery {

TilemapDraw plan_layer(const TilemapLayer& layer, const LayerView& view) {
    TilemapDraw draw;
    if (!layer.map) return draw;
    // What has no layers to split is behind every split.
    const bool shows_gaps = !view.span.from;
    if (shows_gaps && layer.map->unreadable) draw.markers.push_back(*content_bounds(layer));
    const IntRect open = view.covered.open_part(view.viewport.pixels());
    TileRequest request{.layer = layer,
                        .view = view.view,
                        .viewport = view.viewport,
                        .open = {open.min, open.max},
                        .opacity = view.opacity,
                        .shade = view.shade,
                        .span = view.span};
    if (layer.map->world && !open.empty()) {
        const Transform to_world = map_to_world(layer);
        draw.window =
            to_world.inverse()(Rect{view.viewport.to_world(open.min), view.viewport.to_world(open.max)});
        request.members = layer.map->world->near(draw.window);
        for (const auto& [index, map] : request.members) {
            if (shows_gaps && map && map->unreadable)
                draw.markers.push_back(to_world(layer.map->world->places()[index].area));
        }
    }
    draw.plan = std::make_shared<TilePlan>(plan_tiles(std::move(request)));
    return draw;
}

bool has_blends(const TilemapDraw& draw) {
    return draw.plan && std::ranges::any_of(draw.plan->passes, [](const TilePass& pass) {
               return blend_of(pass) != Blend::normal;
           });
}

bool has_only_strips(const TilemapDraw& draw) {
    return !draw.plan || std::ranges::all_of(draw.plan->passes, [](const TilePass& pass) {
        const auto* mesh = std::get_if<MeshPass>(&pass);
        return mesh && mesh->strip;
    });
}

}  // namespace scenery
