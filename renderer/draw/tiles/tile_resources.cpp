#include "renderer/draw/tiles/tile_resources.h"

#include <bit>
#include <cmath>
#include <unordered_set>

#include "cache/hash.h"
#include "renderer/scene/tiles/picture_painter.h"

namespace scenery {
namespace {

constexpr std::size_t tile_picture_bytes = sizeof(Color) * (tile_picture_side + 2) * (tile_picture_side + 2);

std::uint64_t chunk_mesh_key(const TileChunk& chunk, const MeshPass& pass, const TilemapLayer& layer) {
    const glm::dvec2 size = cell_size_of(layer);
    std::uint64_t key = hash_combine(chunk.hash, (pass.overlapping ? 1 : 0) + (pass.only_animated ? 2 : 0));
    for (const double number : {size.x, size.y, cell_stretch(layer).x, cell_stretch(layer).y})
        key = hash_combine(key, std::bit_cast<std::uint64_t>(number));
    return key;
}

std::uint64_t tile_atlas_key(const TileAtlas& atlas, int level) {
    return hash_combine(hash_combine(atlas.hash, atlas.first), level);
}

}  // namespace

TileResources::Need TileResources::atlas_need(const TileTable& tiles, std::uint32_t index, int level) {
    const TileAtlas& atlas = tiles.atlases()[index];
    const auto lay_out = [this, &tiles, &atlas, level] {
        return AtlasLayout(tiles, atlas, level, get_integer(gl_, GL_MAX_TEXTURE_SIZE));
    };
    const std::uint64_t key = tile_atlas_key(atlas, level);
    std::size_t& bytes = atlas_bytes_[key];
    if (bytes == 0) bytes = lay_out().bytes;
    return {key, bytes, atlas.hash, [this, &tiles, &atlas, lay_out]() -> Made {
                return std::make_unique<AtlasTexture>(gl_, tiles, atlas, lay_out(), mips_);
            }};
}

std::vector<TileResources::Need> TileResources::needs_of(std::span<const TilePlan* const> plans) {
    std::vector<Need> needs;
    std::vector<Need> later;
    std::unordered_set<std::uint64_t> listed;
    const auto need_atlas = [&](const TileTable& tiles, std::uint32_t index, int level) {
        if (listed.insert(tile_atlas_key(tiles.atlases()[index], level)).second)
            needs.push_back(atlas_need(tiles, index, level));
    };
    for (const TilePlan* plan : plans) {
        const TilemapLayer& layer = plan->request.layer;
        for (const TilePass& any : plan->passes) {
            if (const auto* pass = std::get_if<RepeatPass>(&any))
                need_atlas(*pass->tiles, (*pass->tiles)[pass->number].atlas, pass->sampling.level);
            if (const auto* pass = std::get_if<MeshPass>(&any)) {
                for (const TileChunk* chunk : pass->chunks) {
                    for (const std::uint32_t atlas : chunk->atlases)
                        need_atlas(*pass->map->tiles, atlas, pass->sampling.level);
                    later.push_back(
                        {chunk_mesh_key(*chunk, *pass, layer), 4 * sizeof(TileVertex) * chunk->quads,
                         chunk->hash,
                         [this, chunk, pass, &layer] { return make_mesh(*chunk, *pass, layer); }});
                }
            }
            if (const auto* pass = std::get_if<PicturePass>(&any)) {
                for (const PicturePass::Picture& picture : pass->pictures) {
                    later.push_back({picture.hash, tile_picture_bytes, 0,
                                     [this, pass, &picture] { return make_picture(*pass, picture.area); }});
                }
            }
        }
    }
    for (Need& need : later) {
        if (listed.insert(need.key).second) needs.push_back(std::move(need));
    }
    return needs;
}

bool TileResources::fits(std::span<const TilePlan* const> plans) {
    std::size_t bytes = 0;
    for (const Need& need : needs_of(plans)) bytes += need.bytes;
    return bytes <= cache_.budget();
}

void TileResources::acquire(std::span<const TilePlan* const> plans, std::vector<Diagnostic>& diagnostics) {
    mips_ = {};
    const std::vector<Need> needs = needs_of(plans);
    cache_.begin_frame();
    for (const Need& need : needs) cache_.want(need.key, need.bytes);
    cache_.admit();
    auto need = needs.begin();
    while (true) {
        std::optional<std::uint64_t> key = cache_.start_next();
        cache_.free_retired();  // Nothing refers to a resource between frames.
        if (!key) key = cache_.start_next();
        if (!key) break;
        need = std::ranges::find(need, needs.end(), *key, &Need::key);
        try {
            Made made = need->make();
            throw_on_gl_error(gl_, "upload tiles");
            cache_.finish(*key, {need->source, std::move(made)});
            bytes_uploaded_ += need->bytes;
        } catch (const Error& error) {
            cache_.fail(*key);
            diagnostics.push_back(error.diagnostic());
        }
    }
    mips_ = {};
}

TileResources::Made TileResources::make_mesh(const TileChunk& chunk, const MeshPass& pass,
                                             const TilemapLayer& layer) {
    std::uint64_t place = hash_combine(pass.map->identity, pass.layer * 2 + (pass.only_animated ? 1 : 0));
    place = hash_combine(hash_combine(place, chunk.first_cell.x), chunk.first_cell.y);
    constexpr std::size_t most_places = 1 << 18;
    if (last_built_.size() > most_places) last_built_.clear();
    const std::uint64_t key = chunk_mesh_key(chunk, pass, layer);
    const std::uint64_t before = std::exchange(last_built_[place], key);
    ++chunks_built_;
    if (before != 0 && before != key) ++chunks_rebuilt_;
    return build_chunk_mesh(gl_, chunk, pass, layer);
}

TileResources::Made TileResources::make_picture(const PicturePass& pass, const Rect& area) {
    const int level = pass.sampling.level;
    const Bitmap bitmap = paint_layers(pass.layers, area.grown(std::ldexp(1, level)), level, mips_);
    return TilePicture{upload_tile_texture(gl_, bitmap),
                       std::ranges::all_of(bitmap.pixels, [](Color texel) { return texel.a == 255; })};
}

void TileResources::keep_only(std::span<const std::shared_ptr<const TileMap>> maps) {
    std::unordered_set<std::uint64_t> sources;
    for (const auto& map : maps) {
        for (const TileAtlas& atlas : map->tiles->atlases()) sources.insert(atlas.hash);
        for (const auto& layer : map->layers) {
            for (const ChunkRef& chunk : layer->chunks) sources.insert(chunk->hash);
        }
    }
    std::vector<std::uint64_t> stale;
    for (const auto& entry : cache_.entries()) {
        if (entry.resource && !cache_.is_wanted(entry) && !sources.contains(entry.resource->source))
            stale.push_back(entry.key);
    }
    for (const std::uint64_t key : stale) cache_.drop(key);
    cache_.free_retired();
    atlas_bytes_.clear();
}

void TileResources::release() {
    cache_.clear();
    atlas_bytes_.clear();
    last_built_.clear();
}

const ChunkMesh* TileResources::mesh(const TileChunk& chunk, const MeshPass& pass,
                                     const TilemapLayer& layer) const {
    const Resource* found = cache_.find(chunk_mesh_key(chunk, pass, layer));
    return found ? std::get_if<ChunkMesh>(&found->made) : nullptr;
}

AtlasTexture* TileResources::atlas(const TileAtlas& atlas, int level) const {
    const Resource* found = cache_.find(tile_atlas_key(atlas, level));
    return found ? std::get<std::unique_ptr<AtlasTexture>>(found->made).get() : nullptr;
}

const TilePicture* TileResources::picture(const PicturePass::Picture& picture) const {
    const Resource* found = cache_.find(picture.hash);
    return found ? std::get_if<TilePicture>(&found->made) : nullptr;
}

void TileResources::add_stats(TileStats& stats) const {
    const CacheCounters& counters = cache_.counters();
    stats.resident_bytes = counters.resident_bytes;
    stats.budget_bytes = cache_.budget();
    stats.builds = counters.builds;
    stats.hits = counters.hits;
    stats.evictions = counters.evictions;
    stats.refused = cache_.count_wanted(CacheState::refused);
    stats.failures = counters.failures;
    stats.chunks_built = chunks_built_;
    stats.chunks_rebuilt = chunks_rebuilt_;
    stats.bytes_uploaded += bytes_uploaded_;
}

}  // namespace scenery
