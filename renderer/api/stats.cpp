#include <scenery/stats.h>

#include "renderer/formats/json_writer.h"

namespace scenery {
namespace {

void list_pool(std::string_view group, const PoolStats& pool, std::vector<Counter>& counters) {
    counters.insert(counters.end(), {{group, "resident_bytes", pool.resident_bytes},
                                     {group, "budget_bytes", pool.budget_bytes},
                                     {group, "builds", pool.builds},
                                     {group, "hits", pool.hits},
                                     {group, "evictions", pool.evictions},
                                     {group, "refused", pool.refused},
                                     {group, "failures", pool.failures}});
}

void list_tiles(const TileStats& tiles, std::vector<Counter>& counters) {
    constexpr std::string_view group = "tiles";
    list_pool(group, tiles, counters);
    counters.insert(counters.end(), {{group, "chunks_visible", tiles.chunks_visible},
                                     {group, "chunks_culled", tiles.chunks_culled},
                                     {group, "chunks_built", tiles.chunks_built},
                                     {group, "chunks_rebuilt", tiles.chunks_rebuilt},
                                     {group, "bytes_uploaded", tiles.bytes_uploaded},
                                     {group, "animation_ticks", tiles.animation_ticks},
                                     {group, "reloads", tiles.reloads},
                                     {group, "errors", tiles.errors},
                                     {group, "draw_calls", tiles.draw_calls}});
    for (std::size_t atlas = 0; atlas < tiles.draw_calls_by_atlas.size(); ++atlas) {
        counters.push_back(
            {group, "draw_calls_atlas_" + std::to_string(atlas), tiles.draw_calls_by_atlas[atlas]});
    }
}

}  // namespace

std::vector<Counter> list_counters(const Stats& stats) {
    std::vector<Counter> counters{
        {"", "builds", stats.builds},
        {"", "readbacks", stats.readbacks},
        {"", "hits", stats.hits},
        {"", "refusals", stats.refusals},
        {"", "evictions", stats.evictions},
        {"", "failures", stats.failures},
        {"", "resident_bytes", stats.resident_bytes},
        {"", "peak_bytes", stats.peak_bytes},
        {"", "budget_bytes", stats.budget_bytes},
        {"", "scratch_bytes", stats.scratch_bytes},
        {"", "entries", stats.entries},
        {"", "queued", stats.queued},
        {"", "refused", stats.refused},
        {"", "active_bakers", stats.active_bakers},
        {"", "surfaces", stats.surfaces},
        {"", "items", stats.items},
        {"", "quads", stats.quads},
        {"", "edge_blocks", stats.edge_blocks},
        {"", "draw_calls", stats.draw_calls},
        {"", "gl_objects", stats.gl_objects},
    };
    list_pool("images", stats.images, counters);
    list_pool("meshes", stats.meshes, counters);
    list_tiles(stats.tiles, counters);
    list_pool("terrain", stats.terrain, counters);
    counters.insert(counters.end(), {{"terrain", "pages_visible", stats.terrain.pages_visible},
                                     {"terrain", "pages_pending", stats.terrain.pages_pending},
                                     {"terrain", "tile_reads", stats.terrain.tile_reads}});
    list_pool("pictures", stats.pictures, counters);
    counters.insert(counters.end(), {{"pictures", "pixels_drawn", stats.pictures.pixels_drawn},
                                     {"pictures", "patched", stats.pictures.patched},
                                     {"pictures", "regions_visible", stats.pictures.regions_visible},
                                     {"pictures", "regions_pending", stats.pictures.regions_pending}});
    return counters;
}

std::string to_json(const Stats& stats) {
    JsonWriter out;
    out.begin_object();
    std::string_view group;
    for (const Counter& counter : list_counters(stats)) {
        if (counter.group != group) {
            if (!group.empty()) out.end();
            group = counter.group;
            out.key(group).begin_object();
        }
        out.key(counter.name).raw(std::to_string(counter.value));
    }
    return out.end().end().take();
}

}  // namespace scenery
