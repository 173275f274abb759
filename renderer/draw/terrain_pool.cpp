#include "renderer/draw/terrain_pool.h"

#include <cmath>

#include "renderer/draw/terrain/pager.h"
#include "renderer/gl/program.h"
#include "renderer/scene/terrain_source.h"

namespace scenery {
namespace {

/// Draws patches, each a quad with no vertex data.
class PatchProgram {
public:
    PatchProgram(const Gl& gl, std::string_view defines)
        : gl_(gl), program_(gl, "terrain.vert", "terrain.frag", defines), no_vertices_(gl) {}

    void begin(const DrawTarget& target, double opacity) const {
        program_.use();
        gl_.BindVertexArray(no_vertices_.name());
        gl_.Uniform3f(target_, static_cast<float>(target.size.x), static_cast<float>(target.size.y),
                      target.depth);
        gl_.Uniform1f(opacity_, static_cast<float>(opacity));
    }

    /// `page` is the patch's own, or one that holds it.
    void map_texels(const TerrainDraw& draw, const TerrainPatch& patch, PageId page,
                    const DrawTarget& target) const {
        const double samples_per_texel = std::exp2(page.level);
        const glm::dvec2 texel =
            patch.anchor_sample / samples_per_texel - glm::dvec2(page.at * page_span - 1);
        const glm::vec2 start = texel / double{page_side};
        const glm::vec2 step = draw.samples_per_pixel / samples_per_texel / double{page_side};
        const glm::vec2 anchor = target.origin + glm::ivec2(patch.anchor.x, target.size.y - patch.anchor.y);
        gl_.Uniform2f(anchor_, anchor.x + 0.5F, anchor.y - 0.5F);
        gl_.Uniform4f(mapping_, start.x, start.y, step.x, -step.y);
    }

    void fill(const IntRect& pixels, const DrawTarget& target) const {
        gl_.Uniform4i(pixels_, pixels.min.x, pixels.min.y, pixels.max.x, pixels.max.y);
        gl_.DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        ++target.counts.quads;
        ++target.counts.draw_calls;
    }

private:
    const Gl& gl_;
    Program program_;
    VertexArray no_vertices_;
    GLint target_ = program_.uniform("target");
    GLint pixels_ = program_.uniform("pixels");
    GLint anchor_ = program_.uniform("anchor");
    GLint mapping_ = program_.uniform("mapping");
    GLint opacity_ = program_.uniform("opacity");
};

/// Frames between tries after the driver has run out of memory.
constexpr int terrain_retry_frames = 32;

}  // namespace

struct TerrainPool::State {
    const Gl& gl;
    std::size_t budget_bytes = 0;
    PageCache cache{gl};
    Pager pager{cache};
    std::optional<PatchProgram> pages;
    std::optional<PatchProgram> blank;  ///< Holds the place of a terrain that is baking.
    int frames_to_retry = 0;
    std::uint64_t failures = 0;

    /// Calls `page` with the draws that show anything. A failure of the driver is reported, and rests the
    /// pool.
    template <typename Page>
    void attempt(const FrameDemand& demand, std::vector<Diagnostic>& diagnostics, const Page& page) {
        std::vector<const TerrainDraw*> in_view = draws_in<TerrainDraw>(demand.lists);
        std::erase_if(in_view, [](const TerrainDraw* draw) { return draw->patches.empty(); });
        try {
            if (!in_view.empty() && !pages) pages.emplace(gl, "");
            page(in_view);
            const auto is_baking = [](const TerrainDraw* draw) {
                return draw->source->progress().has_value();
            };
            if (!blank && std::ranges::any_of(in_view, is_baking)) blank.emplace(gl, "#define BLANK");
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

void TerrainPool::draw(const TerrainDraw& draw, const DrawTarget& target) {
    State& state = *state_;
    if (draw.patches.empty() || !state.pages) return;
    state.gl.ActiveTexture(GL_TEXTURE0);
    state.pages->begin(target, draw.opacity);
    std::vector<IntRect> gaps;
    for (const TerrainPatch& patch : draw.patches) {
        const std::optional<PageKey> key = state.pager.best_page(draw, patch.page);
        if (!key) {
            gaps.push_back(patch.pixels);
            continue;
        }
        const bool is_opaque = state.cache.bind(*key) && draw.opacity >= 1;
        (is_opaque ? state.gl.Disable : state.gl.Enable)(GL_BLEND);
        state.pages->map_texels(draw, patch, key->page, target);
        state.pages->fill(patch.pixels, target);
    }
    state.gl.Enable(GL_BLEND);
    if (gaps.empty() || !state.blank || !state.pager.is_working()) return;
    state.blank->begin(target, draw.opacity);
    for (const IntRect& gap : gaps) state.blank->fill(gap, target);
}

void TerrainPool::release() {
    state_->pager.release();
    state_->cache.reset(state_->budget_bytes);
    state_->frames_to_retry = 0;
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
    state_->cache.count_into(stats.terrain);
    stats.terrain.failures += state_->failures;
}

}  // namespace scenery
