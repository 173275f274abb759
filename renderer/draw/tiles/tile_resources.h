#pragma once

#include <scenery/stats.h>

#include <functional>
#include <memory>
#include <span>
#include <variant>

#include "cache/budget_cache.h"
#include "renderer/draw/tiles/atlas.h"
#include "renderer/draw/tiles/chunk_mesh.h"

namespace scenery {

struct TilePicture {
    Texture texture;
    bool opaque = false;
};

/// The meshes, atlases and pictures of all tile maps, by content, under one budget.
class TileResources {
public:
    TileResources(const Gl& gl, std::size_t budget_bytes) : gl_(gl), cache_(budget_bytes) {}

    /// Whether all that these plans need fits the budget.
    [[nodiscard]] bool fits(std::span<const TilePlan* const> plans);
    /// Starts a frame, and builds what is missing.
    void acquire(std::span<const TilePlan* const> plans, std::vector<Diagnostic>& diagnostics);
    /// Frees what this frame does not want, unless one of `maps` could use it as it is.
    void keep_only(std::span<const std::shared_ptr<const TileMap>> maps);
    void release();
    void set_budget(std::size_t bytes) { cache_.set_budget(bytes); }

    // Each is null if it was refused, or failed.
    [[nodiscard]] const ChunkMesh* mesh(const TileChunk& chunk, const MeshPass& pass,
                                        const TilemapLayer& layer) const;
    [[nodiscard]] AtlasTexture* atlas(const TileAtlas& atlas, int level) const;
    [[nodiscard]] const TilePicture* picture(const PicturePass::Picture& picture) const;

    [[nodiscard]] bool has_failed() const { return cache_.count_wanted(CacheState::failed) > 0; }
    /// Fills in the counters of the pool, and adds those of building.
    void add_stats(TileStats& stats) const;

private:
    using Made = std::variant<ChunkMesh, std::unique_ptr<AtlasTexture>, TilePicture>;
    struct Resource {
        std::uint64_t source = 0;  ///< The hash of the chunk or atlas that it was made from.
        Made made;
    };
    struct Need {
        std::uint64_t key = 0;
        std::size_t bytes = 0;
        std::uint64_t source = 0;
        std::function<Made()> make;
    };

    /// Each key once, atlases first.
    [[nodiscard]] std::vector<Need> needs_of(std::span<const TilePlan* const> plans);
    [[nodiscard]] Need atlas_need(const TileTable& tiles, std::uint32_t index, int level);
    [[nodiscard]] Made make_mesh(const TileChunk& chunk, const MeshPass& pass, const TilemapLayer& layer);
    [[nodiscard]] Made make_picture(const PicturePass& pass, const Rect& area);

    const Gl& gl_;
    BudgetCache<std::uint64_t, Resource> cache_;
    std::unordered_map<std::uint64_t, std::size_t> atlas_bytes_;
    TileMips mips_;  ///< Only while building.
    std::unordered_map<std::uint64_t, std::uint64_t>
        last_built_;  ///< From a chunk's place to its mesh's key.
    std::uint64_t chunks_built_ = 0;
    std::uint64_t chunks_rebuilt_ = 0;
    std::uint64_t bytes_uploaded_ = 0;
};

}  // namespace scenery
