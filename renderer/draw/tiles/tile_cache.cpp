#include "renderer/draw/tiles/tile_cache.h"

#include <cmath>
#include <unordered_set>

#include "cache/hash.h"
#include "renderer/draw/blits/blitter.h"
#include "renderer/scene/tiles/picture_painter.h"

namespace scenery {
namespace {

Bitmap paint_tile_picture(const PicturePass& pass, const PicturePass::Picture& picture, TileMips& mips,
                          int halvings = 0) {
    const int level = pass.sampling.level + halvings;
    return paint_layers(pass.layers, picture.area.grown(std::ldexp(1, level)), level, mips);
}

}  // namespace

template <typename Make>
void TileCache::build(std::uint64_t key, const Make& make, std::vector<Diagnostic>& diagnostics) {
    try {
        Resource resource = make();
        throw_on_gl_error(gl_, "upload tiles");
        bytes_uploaded_ += cache_.finish(key, std::move(resource));
    } catch (const Error& error) {
        cache_.fail(key);
        diagnostics.push_back(error.diagnostic());
    }
}

void TileCache::acquire(Plans plans, std::span<const TileNeed> needs, TimeBudget& time,
                        std::vector<Diagnostic>& diagnostics) {
    stand_ins_.clear();
    cache_.begin_frame();
    for (const TileNeed& need : needs) cache_.want(need.key, need.bytes);
    cache_.admit();

    // All room is reserved first, so that no stand-in is evicted once it is chosen.
    TileMips mips;
    for (auto need = needs.begin(); const std::optional<std::uint64_t> key = cache_.start_next_freeing();) {
        need = std::ranges::find(need, needs.end(), *key, &TileNeed::key);
        if (const auto* atlas = std::get_if<AtlasNeed>(&need->what)) {
            build(
                *key, [&] { return make_atlas(*atlas, mips); }, diagnostics);
        } else if (const auto* mesh = std::get_if<MeshNeed>(&need->what)) {
            build(
                *key, [&] { return make_mesh(*mesh); }, diagnostics);
        }
    }
    cache_.free_retired();

    if (time.waits()) painting_.abandon();
    upload_paintings(time, diagnostics);
    paint_in_background(plans, close_gaps(plans, time, mips, diagnostics));
    std::erase_if(rough_, [&](const auto& rough) { return !is_building(rough.first); });
}

void TileCache::upload_paintings(TimeBudget& time, std::vector<Diagnostic>& diagnostics) {
    if (painting_.done()) painted_.merge(*painting_.take(true));
    std::erase_if(painted_, [&](const auto& painting) { return !is_building(painting.first); });
    while (!painted_.empty() && time.grant_step()) {
        const auto painting = painted_.extract(painted_.begin());
        build(
            painting.key(),
            [&] {
                return Resource{0, make_picture(painting.mapped())};
            },
            diagnostics);
    }
}

std::vector<TileCache::PictureOrder> TileCache::close_gaps(Plans plans, TimeBudget& time, TileMips& mips,
                                                           std::vector<Diagnostic>& diagnostics) {
    const auto is_ready = [&](const PicturePass::Picture& other) { return picture(other) != nullptr; };
    std::vector<PictureOrder> put_off;
    for (const std::shared_ptr<const TilePlan>& plan : plans) {
        for (const TilePass& any : plan->passes) {
            const auto* pass = std::get_if<PicturePass>(&any);
            if (!pass) continue;
            StandInFinder finder(*pass, plan->request.open);
            for (const PicturePass::Picture& missing : pass->pictures) {
                if (!is_building(missing.hash)) continue;
                if (auto others = time.waits() ? std::nullopt : finder.find(missing.area, is_ready)) {
                    stand_ins_[&missing] = std::move(*others);
                    put_off.push_back({pass, missing});
                    continue;
                }
                if (!time.waits() && (rough_.contains(missing.hash) || !time.grant_step())) {
                    constexpr int halvings = 3;
                    if (!rough_.contains(missing.hash))
                        rough_.emplace(missing.hash,
                                       make_picture(paint_tile_picture(*pass, missing, mips, halvings)));
                    put_off.push_back({pass, missing});
                    continue;
                }
                const auto make = [&] {
                    return Resource{0, make_picture(paint_tile_picture(*pass, missing, mips))};
                };
                build(missing.hash, make, diagnostics);
            }
        }
    }
    return put_off;
}

void TileCache::paint_in_background(Plans plans, std::vector<PictureOrder> orders) {
    // About one 1080p view. No more are painted until these are up, so their pixels never pile up.
    constexpr std::size_t most_pictures_a_batch = 64;
    std::erase_if(orders, [&](const PictureOrder& order) { return !is_building(order.picture.hash); });
    if (orders.empty()) return painting_.abandon();
    if (painting_.started() || !painted_.empty()) return;
    orders.resize(std::min(orders.size(), most_pictures_a_batch));
    painting_.start([orders = std::move(orders), kept_alive = std::vector(plans.begin(), plans.end())] {
        TileMips mips;
        Paintings paintings;
        for (const auto& [pass, picture] : orders) {
            if (!paintings.contains(picture.hash))
                paintings.emplace(picture.hash, paint_tile_picture(*pass, picture, mips));
        }
        return paintings;
    });
}

TileCache::Resource TileCache::make_mesh(const MeshNeed& need) {
    const MeshPass& pass = *need.pass;
    std::uint64_t place = hash_combine(pass.map->identity, pass.layer * 2 + (pass.only_animated ? 1 : 0));
    place = hash_combine(hash_combine(place, need.chunk->first_cell.x), need.chunk->first_cell.y);
    constexpr std::size_t most_places = 1 << 18;
    if (last_built_.size() > most_places) last_built_.clear();
    const std::uint64_t before = std::exchange(last_built_[place], need.key());
    ++chunks_built_;
    if (before != 0 && before != need.key()) ++chunks_rebuilt_;
    return {need.chunk->hash, build_chunk_mesh(gl_, *need.chunk, pass, *need.layer)};
}

TileCache::Resource TileCache::make_atlas(const AtlasNeed& need, TileMips& mips) const {
    const AtlasLayout layout(*need.tiles, *need.atlas, need.level, gl_.max_texture_size);
    return {need.atlas->hash, std::make_unique<AtlasTexture>(gl_, *need.tiles, *need.atlas, layout, mips)};
}

TilePicture TileCache::make_picture(const Bitmap& bitmap) const {
    Texture texture = make_texture_for_blits(gl_, bitmap.size);
    gl_.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, bitmap.size.x, bitmap.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                      bitmap.pixels.data());
    return {std::move(texture), size_for_blits(gl_, bitmap.size), bitmap.size.x - 2,
            std::ranges::all_of(bitmap.pixels, [](Color texel) { return texel.a == 255; })};
}

void TileCache::keep_only(std::span<const std::shared_ptr<const TileMap>> maps) {
    std::unordered_set<std::uint64_t> sources;
    for (const auto& map : maps) {
        for (const TileAtlas& atlas : map->tiles->atlases()) sources.insert(atlas.hash);
        for (const auto& layer : map->layers) {
            for (const ChunkRef& chunk : layer->chunks) sources.insert(chunk->hash);
        }
    }
    std::unordered_set<std::uint64_t> standing_in;
    for (const auto& [missing, others] : stand_ins_) {
        for (const PicturePass::Picture& other : others) standing_in.insert(other.hash);
    }
    std::vector<std::uint64_t> stale;
    for (const auto& entry : cache_.entries()) {
        const bool is_drawn = cache_.is_wanted(entry) || standing_in.contains(entry.key);
        if (entry.resource && !is_drawn && !sources.contains(entry.resource->source))
            stale.push_back(entry.key);
    }
    for (const std::uint64_t key : stale) cache_.drop(key);
    cache_.free_retired();
}

void TileCache::release() {
    painting_.abandon();
    painted_.clear();
    rough_.clear();
    stand_ins_.clear();
    cache_.clear();
    last_built_.clear();
}

void TileCache::set_budget(std::size_t bytes) {
    if (bytes != cache_.budget()) cache_.set_budget(bytes);
}

const ChunkMesh* TileCache::mesh(const MeshNeed& need) const {
    const Resource* found = cache_.find(need.key());
    return found ? std::get_if<ChunkMesh>(&found->made) : nullptr;
}

AtlasTexture* TileCache::atlas(const AtlasNeed& need) const {
    const Resource* found = cache_.find(need.key());
    return found ? std::get<std::unique_ptr<AtlasTexture>>(found->made).get() : nullptr;
}

const TilePicture* TileCache::picture(const PicturePass::Picture& picture) const {
    const Resource* found = cache_.find(picture.hash);
    return found ? std::get_if<TilePicture>(&found->made) : nullptr;
}

const TilePicture* TileCache::rough_picture(const PicturePass::Picture& picture) const {
    const auto found = rough_.find(picture.hash);
    return found == rough_.end() ? nullptr : &found->second;
}

std::span<const PicturePass::Picture> TileCache::stand_ins(const PicturePass::Picture& picture) const {
    const auto found = stand_ins_.find(&picture);
    if (found == stand_ins_.end()) return {};
    return found->second;
}

Progress TileCache::progress() const {
    if (!stand_ins_.empty() || !rough_.empty()) return Progress::working;
    return cache_.count_wanted(CacheState::failed) > 0 ? Progress::retrying : Progress::settled;
}

void TileCache::add_stats(TileStats& stats) const {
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
