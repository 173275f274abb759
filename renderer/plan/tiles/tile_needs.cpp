#include "renderer/plan/tiles/tile_needs.h"

#include <bit>
#include <unordered_set>
#include <utility>

#include "cache/hash.h"
#include "renderer/plan/tiles/atlas_layout.h"

namespace scenery {
namespace {

constexpr std::size_t tile_picture_bytes = sizeof(Color) * (tile_picture_side + 2) * (tile_picture_side + 2);

std::size_t total_bytes(std::span<const TileNeed> needs) {
    std::size_t bytes = 0;
    for (const TileNeed& need : needs) bytes += need.bytes;
    return bytes;
}

/// It counts the same chunks, as those are the view's and not the budget's.
TilePlan with_half_the_detail(const TilePlan& plan) {
    TileRequest request = plan.request;
    ++request.coarseness;
    TilePlan coarser = plan_tiles(std::move(request));
    coarser.chunks_visible = plan.chunks_visible;
    coarser.chunks_culled = plan.chunks_culled;
    return coarser;
}

}  // namespace

std::uint64_t AtlasNeed::key() const {
    return hash_combine(hash_combine(atlas->hash, atlas->first), level);
}

std::uint64_t MeshNeed::key() const {
    const glm::dvec2 size = cell_size_of(*layer);
    const glm::dvec2 stretch = cell_stretch(*layer);
    std::uint64_t hash = hash_combine(
        chunk->hash, (pass->overlapping ? 1 : 0) + (pass->only_animated ? 2 : 0) + (pass->strip ? 4 : 0));
    for (const double number : {size.x, size.y, stretch.x, stretch.y})
        hash = hash_combine(hash, std::bit_cast<std::uint64_t>(number));
    return hash;
}

std::vector<TileNeed> TileFitter::fit(std::span<DrawList> lists, std::size_t budget_bytes,
                                      std::vector<Diagnostic>& diagnostics) {
    std::vector<PlanRef*> plans;
    for (DrawList& list : lists) {
        for_each_layer_draw(list, [&](LayerDraw& layer) {
            auto* const draw = std::get_if<TilemapDraw>(&layer.draw);
            if (draw && draw->plan) plans.push_back(&draw->plan);
        });
    }
    try {
        constexpr int most_halvings = 10;
        std::vector<TileNeed> needs = needs_of(plans);
        for (int halvings = 0; halvings < most_halvings && total_bytes(needs) > budget_bytes; ++halvings) {
            for (PlanRef* plan : plans) *plan = std::make_shared<TilePlan>(with_half_the_detail(**plan));
            needs = needs_of(plans);
            if (std::exchange(has_warned_, true)) continue;
            diagnostics.push_back(
                {Severity::warning, "", "",
                 "the tiles in view do not fit their budget, and are drawn with less detail"});
        }
        return needs;
    } catch (const Error& error) {
        diagnostics.push_back(error.diagnostic());
        return {};
    }
}

std::vector<TileNeed> TileFitter::needs_of(std::span<PlanRef* const> plans) {
    std::vector<TileNeed> needs;
    std::vector<TileNeed> later;
    std::unordered_set<std::uint64_t> listed;
    const auto need_atlas = [&](const TileTable& tiles, std::uint32_t index, int level) {
        const AtlasNeed atlas{&tiles, &tiles.atlases()[index], level};
        if (listed.insert(atlas.key()).second) needs.push_back({atlas.key(), bytes_of(atlas), atlas});
    };
    for (const PlanRef* plan : plans) {
        for (const TilePass& any : (*plan)->passes) {
            if (const auto* pass = std::get_if<RepeatPass>(&any))
                need_atlas(*pass->tiles, (*pass->tiles)[pass->number].atlas, pass->sampling.level);
            if (const auto* pass = std::get_if<MeshPass>(&any)) {
                for (const TileChunk* chunk : pass->chunks) {
                    for (const std::uint32_t atlas : chunk->atlases)
                        need_atlas(*pass->map->tiles, atlas, pass->sampling.level);
                    const MeshNeed mesh{chunk, pass, &(*plan)->request.layer};
                    later.push_back({mesh.key(), 4 * sizeof(TileVertex) * chunk->quads, mesh});
                }
            }
            if (const auto* pass = std::get_if<PicturePass>(&any)) {
                for (const PicturePass::Picture& picture : pass->pictures)
                    later.push_back({picture.hash, tile_picture_bytes, PictureNeed{}});
            }
        }
    }
    for (const TileNeed& need : later) {
        if (listed.insert(need.key).second) needs.push_back(need);
    }
    return needs;
}

std::size_t TileFitter::bytes_of(const AtlasNeed& atlas) {
    // Each reload of a tileset leaves some behind.
    constexpr std::size_t most_remembered = 1 << 16;
    if (atlas_bytes_.size() > most_remembered) atlas_bytes_.clear();
    std::size_t& bytes = atlas_bytes_[atlas.key()];
    if (bytes == 0) bytes = AtlasLayout(*atlas.tiles, *atlas.atlas, atlas.level, most_side_).bytes;
    return bytes;
}

}  // namespace scenery
