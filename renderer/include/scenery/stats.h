#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace scenery {

/// One budget of GPU memory.
struct PoolStats {
    std::uint64_t resident_bytes = 0;
    std::uint64_t budget_bytes = 0;
    std::uint64_t builds = 0;
    std::uint64_t hits = 0;
    std::uint64_t evictions = 0;
    std::uint64_t refused = 0;  ///< Wanted now, but over the budget.
    std::uint64_t failures = 0;
};

struct TileStats : PoolStats {
    std::uint64_t chunks_visible = 0;  ///< In the last frame.
    std::uint64_t chunks_culled = 0;   ///< In the last frame.
    std::uint64_t chunks_built = 0;
    std::uint64_t chunks_rebuilt = 0;  ///< Built for a place whose cells had changed.
    std::uint64_t draw_calls = 0;      ///< In the last frame.
    std::vector<std::uint64_t> draw_calls_by_atlas;
    std::uint64_t bytes_uploaded = 0;
    std::uint64_t animation_ticks = 0;
    std::uint64_t reloads = 0;
    std::uint64_t errors = 0;
};

struct TerrainStats : PoolStats {
    std::uint64_t pages_visible = 0;  ///< In the last frame.
    std::uint64_t pages_pending = 0;  ///< Visible, with coarser data standing in.
    std::uint64_t tile_reads = 0;     ///< From terrain files.
};

struct PictureStats : PoolStats {
    std::uint64_t pixels_drawn = 0;     ///< Of the last frame's views, those that were not kept from before.
    std::uint64_t patched = 0;          ///< Kept pictures in view that are drawn whole once nothing moves.
    std::uint64_t regions_visible = 0;  ///< Pictures that stand in for the items of far layers.
    std::uint64_t regions_pending = 0;  ///< Those of them that are still rough.
};

struct Stats {
    std::uint64_t builds = 0;     ///< Styles baked.
    std::uint64_t readbacks = 0;  ///< glReadPixels calls of the baker.
    std::uint64_t hits = 0;       ///< A wanted style found ready, once a style a frame.
    std::uint64_t refusals = 0;   ///< Each time a style becomes refused.
    std::uint64_t evictions = 0;
    std::uint64_t failures = 0;

    std::uint64_t resident_bytes = 0;  ///< Style textures with all mip levels: ready, retired and reserved.
    std::uint64_t peak_bytes = 0;
    std::uint64_t budget_bytes = 0;
    std::uint64_t scratch_bytes = 0;  ///< The baker's framebuffer; 0 once the queue is empty.

    std::uint64_t entries = 0;  ///< Styles ready.
    std::uint64_t queued = 0;   ///< Styles waiting for the baker.
    std::uint64_t refused = 0;  ///< Styles wanted but not admitted.
    std::uint64_t active_bakers = 0;

    std::uint64_t surfaces = 0;
    std::uint64_t quads = 0;       ///< In the last frame.
    std::uint64_t draw_calls = 0;  ///< In the last frame.
    std::uint64_t gl_objects = 0;  ///< Textures, buffers, programs and the like that the renderer holds.

    PoolStats images;
    TileStats tiles;
    TerrainStats terrain;

    std::uint64_t items = 0;  ///< Surfaces and groups.

    PoolStats meshes;               ///< Of shapes, in main memory.
    std::uint64_t edge_blocks = 0;  ///< In the last frame: 4 x 4 pixels of a smooth edge or a following trim.
    PictureStats pictures;
};

struct Counter {
    std::string_view group;  ///< Empty, "images", "meshes", "tiles", "terrain" or "pictures".
    std::string name;
    std::uint64_t value = 0;
};

/// Every counter by name, group after group.
[[nodiscard]] std::vector<Counter> list_counters(const Stats& stats);

/// The counters as one line of JSON.
[[nodiscard]] std::string to_json(const Stats& stats);

}  // namespace scenery
