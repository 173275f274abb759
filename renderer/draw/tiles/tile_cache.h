#pragma once

#include <scenery/stats.h>

#include <memory>
#include <span>
#include <unordered_map>
#include <variant>

#include "cache/background_job.h"
#include "cache/budget_cache.h"
#include "renderer/draw/tiles/atlas.h"
#include "renderer/draw/tiles/chunk_mesh.h"
#include "renderer/plan/tiles/picture_grid.h"
#include "renderer/plan/tiles/tile_needs.h"
#include "renderer/schedule/time_budget.h"

namespace scenery {

struct TilePicture {
    Texture texture;
    glm::ivec2 size{0};  ///< Of the texture.
    int side = 0;        ///< Of the picture, which starts at texel (1, 1).
    bool opaque = false;
};

/// The meshes, atlases and pictures of all tile maps, by content, under one budget.
class TileCache {
public:
    using Plans = std::span<const std::shared_ptr<const TilePlan>>;

    TileCache(const Gl& gl, std::size_t budget_bytes) : gl_(gl), cache_(budget_bytes) {}

    /// Starts a frame, with what `plans` need. Unless `time` waits, a worker paints the pictures that another
    /// level of detail can stand in for, and those that there is no time for, which are roughed in meanwhile.
    /// All else is built at once, because a gap would flicker.
    void acquire(Plans plans, std::span<const TileNeed> needs, TimeBudget& time,
                 std::vector<Diagnostic>& diagnostics);
    /// Frees what this frame does not draw, unless one of `maps` could use it as it is.
    void keep_only(std::span<const std::shared_ptr<const TileMap>> maps);
    void release();
    void set_budget(std::size_t bytes);

    // Each is null if it is not ready.
    [[nodiscard]] const ChunkMesh* mesh(const MeshNeed& need) const;
    [[nodiscard]] AtlasTexture* atlas(const AtlasNeed& need) const;
    [[nodiscard]] const TilePicture* picture(const PicturePass::Picture& picture) const;
    /// A blurred one, for a picture that is being painted and has no `stand_ins`.
    [[nodiscard]] const TilePicture* rough_picture(const PicturePass::Picture& picture) const;
    /// For a picture of this frame's plans that is still being painted; otherwise none.
    [[nodiscard]] std::span<const PicturePass::Picture> stand_ins(const PicturePass::Picture& picture) const;

    [[nodiscard]] Progress progress() const;
    /// Fills in the counters of the pool, and adds those of building.
    void add_stats(TileStats& stats) const;

private:
    struct Resource {
        std::uint64_t source = 0;  ///< The hash of the chunk or atlas that it was made from.
        std::variant<ChunkMesh, std::unique_ptr<AtlasTexture>, TilePicture> made;
    };
    struct PictureOrder {
        const PicturePass* pass = nullptr;
        PicturePass::Picture picture;
    };
    /// By key.
    using Paintings = std::unordered_map<std::uint64_t, Bitmap>;

    /// `key` has its room reserved.
    template <typename Make>
    void build(std::uint64_t key, const Make& make, std::vector<Diagnostic>& diagnostics);
    [[nodiscard]] Resource make_mesh(const MeshNeed& need);
    [[nodiscard]] Resource make_atlas(const AtlasNeed& need, TileMips& mips) const;
    [[nodiscard]] TilePicture make_picture(const Bitmap& bitmap) const;

    [[nodiscard]] bool is_building(std::uint64_t key) const {
        return cache_.state_of(key) == CacheState::building;
    }
    void upload_paintings(TimeBudget& time, std::vector<Diagnostic>& diagnostics);
    /// Paints the missing pictures that nothing stands in for, as far as `time` grants, and returns the
    /// others.
    [[nodiscard]] std::vector<PictureOrder> close_gaps(Plans plans, TimeBudget& time, TileMips& mips,
                                                       std::vector<Diagnostic>& diagnostics);
    void paint_in_background(Plans plans, std::vector<PictureOrder> orders);

    const Gl& gl_;
    BudgetCache<std::uint64_t, Resource> cache_;
    BackgroundJob<Paintings, Lane::frame> painting_;
    Paintings painted_;  ///< Waiting for time to upload them.
    std::unordered_map<const PicturePass::Picture*, std::vector<PicturePass::Picture>> stand_ins_;
    std::unordered_map<std::uint64_t, TilePicture>
        rough_;  ///< In the room that is reserved for the real ones.
    /// From a chunk's place to its mesh's key.
    std::unordered_map<std::uint64_t, std::uint64_t> last_built_;
    std::uint64_t chunks_built_ = 0;
    std::uint64_t chunks_rebuilt_ = 0;
    std::uint64_t bytes_uploaded_ = 0;
};

}  // namespace scenery
