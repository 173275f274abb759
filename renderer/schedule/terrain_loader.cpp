#include "renderer/schedule/terrain_loader.h"

#include "renderer/scene/terrain_source.h"
#include "renderer/schedule/pool.h"

namespace scenery {

void load_terrains(std::span<const DrawList> lists, Pacing pacing) {
    for (const TerrainDraw* draw : draws_in<TerrainDraw>(lists)) {
        if (draw->patches.empty()) continue;
        draw->source->start();
        if (waits_for_workers(pacing)) draw->source->wait();
    }
}

bool replace_damaged_terrains(std::span<const DrawList> lists, std::span<const TerrainDamage> damage,
                              Pacing pacing) {
    bool replaced = false;
    for (const TerrainDraw* draw : draws_in<TerrainDraw>(lists)) {
        for (const TerrainDamage& found : damage) {
            if (!draw->source || draw->source->id() != found.source_id) continue;
            draw->source->reject(*found.ground, found.cause);
            replaced = replaced || !draw->source->failure();
        }
    }
    if (replaced) load_terrains(lists, pacing);
    return replaced;
}

}  // namespace scenery
