#include "renderer/draw/terrain_pool.h"

#include <cmath>

#include "renderer/draw/terrain/pager.h"
#include "renderer/gl/program.h"
#include "renderer/scene/terrain_source.h"

namespace scenery {
namespace {

/// `page` is the patch's own, or one that holds it.
TexelMap page_texels_of(const TerrainDraw& draw, const TerrainPatch& patch, PageId page) {
    const double samples_per_texel = std::exp2(page.level);
    const glm::dvec2 at_anchor =
        patch.anchor_sample / samples_per_texel - glm::dvec2(page.at * page_span - 1);
    const glm::dvec2 step = draw.samples_per_pixel / samples_per_texel;
    return {at_anchor - (glm::dvec2(patch.anchor) + 0.5) * step, step};
}

/// One texel, of the colour that holds the place of a terrain that is baking.
Texture make_placeholder(const Gl& gl) {
    constexpr Color dim{31, 33, 36, 64};
    Texture texture = make_blank_texture(gl, {1, 1}, TexelOrder::for_blits);
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &dim);
    return texture;
}

/// Frames between tries after the driver has run out of memory.
constexpr int terrain_retry_frames = 32;

}  // namespace

struct TerrainPool::State {
    const Gl& gl;
    std::size_t budget_bytes = 0;
    PageCache cache{gl};
    Pager pager{cache};
    Texture placeholder;
    std::uint64_t pages_visible = 0;
    int frames_to_retry = 0;
    std::uint64_t failures = 0;

    /// Calls `page` with the draws that show anything. A failure of the driver is reported, and rests the
    /// pool.
    template <typename Page>
    void attempt(const FrameDemand& demand, std::vector<Diagnostic>& diagnostics, const Page& page) {
        std::vector<const TerrainDraw*> in_view = draws_in<TerrainDraw>(demand.lists);
        std::erase_if(in_view, [](const TerrainDraw* draw) { return draw->patches.empty(); });
        try {
            page(in_view);
            const auto is_baking = [](const TerrainDraw* draw) {
                return draw->source->progress().has_value();
            };
            if (placeholder.name() == 0 && std::ranges::any_of(in_view, is_baking))
                placeholder = make_placeholder(gl);
        } catch (const Error& error) {
            diagnostics.push_back(error.diagnostic());
            ++failures;
            frames_to_retry = terrain_retry_frames;
        }
    }
};

TerrainPool::TerrainPool(const Gl& gl, const RendererOptions& options) : state_(new State{gl}) {
    TerrainPool::set_options(options);
}

TerrainPool::~TerrainPool() = default;

void TerrainPool::acquire(const FrameDemand& demand, TimeBudget& time, std::vector<Diagnostic>& diagnostics) {
    State& state = *state_;
    state.frames_to_retry = time.pacing() == Pacing::settled ? 0 : std::max(state.frames_to_retry - 1, 0);
    if (state.frames_to_retry > 0) return;
    state.pages_visible = 0;
    for (const TerrainDraw* draw : draws_in<TerrainDraw>(demand.whole_views()))
        state.pages_visible += draw->patches.size();
    state.attempt(demand, diagnostics,
                  [&](Pager::Draws draws) { state.pager.acquire(draws, time, diagnostics); });
}

std::span<const TerrainDamage> TerrainPool::damage() const {
    if (state_->frames_to_retry > 0) return {};
    return state_->pager.damage();
}

void TerrainPool::resume(const FrameDemand& demand, bool repaint, std::vector<Diagnostic>& diagnostics) {
    state_->attempt(demand, diagnostics,
                    [&](Pager::Draws draws) { state_->pager.resume(draws, repaint, diagnostics); });
}

void TerrainPool::draw(const TerrainDraw& draw, Blitter& blitter, const DrawTarget& target) {
    State& state = *state_;
    if (draw.patches.empty()) return;
    const Blitter::Pass pass(blitter);
    const bool shows_gaps = state.placeholder.name() != 0 && state.pager.is_working();
    for (const TerrainPatch& patch : draw.patches) {
        const std::optional<PageKey> key = state.pager.best_page(draw, patch.page);
        if (!key && !shows_gaps) continue;
        ++target.counts.quads;
        ++target.counts.draw_calls;
        if (!patch.pixels.overlaps(target.window)) continue;

        const PageCache::Page page =
            key ? state.cache.texture_of(*key) : PageCache::Page{state.placeholder.name(), false};
        (page.opaque && draw.shade.opacity >= 1 ? state.gl.Disable : state.gl.Enable)(GL_BLEND);
        blitter.add(patch.pixels,
                    key ? page_texels_of(draw, patch, key->page) : TexelMap{{0.5, 0.5}, {0, 0}});
        const Blitter::Source source =
            key ? Blitter::Source{page.texture, size_for_blits(state.gl, glm::ivec2(page_side))}
                : Blitter::Source{page.texture, {1, 1}, Filter::nearest};
        blitter.draw(source, target, draw.shade.factors());
    }
}

void TerrainPool::release() {
    state_->pager.release();
    state_->cache.reset(state_->budget_bytes);
    state_->frames_to_retry = 0;
    state_->pages_visible = 0;
}

void TerrainPool::set_options(const RendererOptions& options) {
    const std::size_t bytes = options.terrain_budget_bytes;
    if (std::exchange(state_->budget_bytes, bytes) != bytes) state_->cache.reset(bytes);
}

Progress TerrainPool::progress() const {
    if (state_->frames_to_retry > 0) return Progress::retrying;
    return state_->pager.is_working() ? Progress::working : Progress::settled;
}

void TerrainPool::count(Stats& stats) const {
    stats.terrain = state_->pager.stats();
    stats.terrain.pages_visible = state_->pages_visible;
    state_->cache.count_into(stats.terrain);
    stats.terrain.failures += state_->failures;
}

}  // namespace scenery
