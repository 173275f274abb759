#include "renderer/draw/terrain_layer.h"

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

struct TerrainDrawer::State {
    const Gl& gl;
    std::size_t budget_bytes = 0;
    PagePool pool{gl};
    Pager pager{pool};
    std::optional<PatchProgram> pages;
    std::optional<PatchProgram> blank;  ///< Holds the place of a terrain that is baking.
    int frames_to_retry = 0;
    std::uint64_t failures = 0;
};

TerrainDrawer::TerrainDrawer(const Gl& gl, std::size_t budget_bytes) : state_(new State{gl}) {
    set_budget(budget_bytes);
}

TerrainDrawer::~TerrainDrawer() = default;

void TerrainDrawer::acquire(std::span<const TerrainDraw* const> draws, Pacing pacing,
                            std::vector<Diagnostic>& diagnostics) {
    State& state = *state_;
    state.frames_to_retry = pacing == Pacing::settled ? 0 : std::max(state.frames_to_retry - 1, 0);
    if (state.frames_to_retry > 0) return;
    std::vector<const TerrainDraw*> in_view;
    std::ranges::copy_if(draws, std::back_inserter(in_view),
                         [](const TerrainDraw* draw) { return !draw->patches.empty(); });
    try {
        if (!in_view.empty() && !state.pages) state.pages.emplace(state.gl, "");
        state.pager.acquire(in_view, pacing, diagnostics);
        const auto is_baking = [](const TerrainDraw* draw) { return draw->source->progress().has_value(); };
        if (!state.blank && std::ranges::any_of(in_view, is_baking))
            state.blank.emplace(state.gl, "#define BLANK");
    } catch (const Error& error) {
        diagnostics.push_back(error.diagnostic());
        ++state.failures;
        state.frames_to_retry = terrain_retry_frames;
    }
}

void TerrainDrawer::draw(const TerrainDraw& draw, const DrawTarget& target) {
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
        const bool is_opaque = state.pool.bind(*key) && draw.opacity >= 1;
        (is_opaque ? state.gl.Disable : state.gl.Enable)(GL_BLEND);
        state.pages->map_texels(draw, patch, key->page, target);
        state.pages->fill(patch.pixels, target);
    }
    state.gl.Enable(GL_BLEND);
    if (gaps.empty() || !state.blank || !state.pager.is_working()) return;
    state.blank->begin(target, draw.opacity);
    for (const IntRect& gap : gaps) state.blank->fill(gap, target);
}

void TerrainDrawer::release() {
    state_->pager.release();
    state_->pool.reset(state_->budget_bytes);
    state_->frames_to_retry = 0;
}

void TerrainDrawer::set_budget(std::size_t bytes) {
    if (std::exchange(state_->budget_bytes, bytes) != bytes) state_->pool.reset(bytes);
}

Progress TerrainDrawer::progress() const {
    if (state_->frames_to_retry > 0) return Progress::retrying;
    return state_->pager.is_working() ? Progress::working : Progress::settled;
}

TerrainStats TerrainDrawer::stats() const {
    TerrainStats stats = state_->pager.stats();
    state_->pool.count_into(stats);
    stats.failures += state_->failures;
    return stats;
}

}  // namespace scenery
