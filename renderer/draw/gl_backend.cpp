#include "renderer/draw/gl_backend.h"

#include <functional>

#include "renderer/draw/blits/canvas.h"
#include "renderer/gl/state_guard.h"

namespace scenery {
namespace {

void run_in_scope(const Gl& gl, const std::function<void()>& work) {
    const DrawingScope scope(gl);
    work();
}

}  // namespace

GlBackend::GlBackend(const Gl& gl, const RendererOptions& options)
    : gl_(gl), options_(options), scheduler_(std::bind_front(run_in_scope, std::cref(gl))) {}

void GlBackend::warm_up() {
    const auto warm_up_drawing = [&] {
        run_in_scope(gl_, [&] { fills_.warm_up(); });
        run_in_scope(gl_, [&] { blitter_.warm_up(); });
    };
    const bool has_target = gl_.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (has_target) warm_up_drawing();
    // llvmpipe compiles anew for another format, as that of our pictures may be.
    if (gl_.is_llvmpipe || !has_target) {
        run_in_scope(gl_, [&] {
            const RenderTarget picture(gl_, {8, 8}, RenderTarget::Depth::none, TexelOrder::for_blits);
            warm_up_drawing();
        });
    }
    run_in_scope(gl_, [&] { warm_up_baking(gl_, painter_); });
}

void GlBackend::acquire(const FrameDemand& demand, Pacing pacing, std::vector<Diagnostic>& diagnostics) {
    if (fills_in<ArtworkFill>(demand.lists).empty()) fills_.rest();
    scheduler_.acquire(demand, pacing, diagnostics);
}

void GlBackend::resume_terrain(const FrameDemand& demand, bool repaint,
                               std::vector<Diagnostic>& diagnostics) {
    run_in_scope(gl_, [&] { terrain_.resume(demand, repaint, diagnostics); });
}

void GlBackend::acquire_pictures(std::vector<WantedPicture> wanted, std::span<const DrawList* const> painted,
                                 std::span<const DrawList* const> shown, std::size_t room, Pacing pacing,
                                 std::vector<Diagnostic>& diagnostics) {
    std::vector<const DrawList*> lists(painted.begin(), painted.end());
    lists.insert(lists.end(), shown.begin(), shown.end());
    const std::vector<WantedPicture> unrolled = patterns_.want(lists, room);
    room -= bytes_of(unrolled);
    wanted.insert(wanted.end(), unrolled.begin(), unrolled.end());
    // A settled frame may be for a screenshot, in a framebuffer of another kind.
    const bool may_need_canvas = !has_drawn_ || has_met_slow_host_ || pacing == Pacing::settled;
    for (const DrawList* list : shown) {
        const std::optional<WantedPicture> canvas = may_need_canvas ? canvas_for(gl_, *list) : std::nullopt;
        if (!canvas || canvas->bytes() > room ||
            std::ranges::find(wanted, canvas->key, &WantedPicture::key) != wanted.end())
            continue;
        room -= canvas->bytes();
        wanted.push_back(*canvas);
    }

    run_in_scope(gl_, [&] {
        pictures_.acquire(wanted, diagnostics);
        patterns_.unroll_wanted();
    });
}

std::vector<DrawCounts> GlBackend::paint(std::span<const DrawList> lists,
                                         std::span<const Painting> paintings) {
    std::vector<DrawCounts> counts(paintings.size());
    if (paintings.empty()) return counts;
    const DrawingScope scope(gl_);
    for (std::size_t index = 0; index < paintings.size(); ++index) {
        const auto& [list, key, corner, window] = paintings[index];
        const RenderTarget* picture = pictures_.find(key);
        if (!picture) continue;
        counts[index] = drawer_.draw(
            lists[list], {corner.x, picture->size().y - corner.y - lists[list].size.y}, window, picture);
    }
    return counts;
}

DrawCounts GlBackend::draw(std::span<const DrawList* const> lists) {
    const DrawingScope scope(gl_);
    is_quick_host_ = is_quick_to_blit_into(gl_);
    has_drawn_ = true;
    has_met_slow_host_ = has_met_slow_host_ || !is_quick_host_;
    DrawCounts counts;
    for (const DrawList* list : lists) counts += draw_for_host(gl_, *list, pictures_, drawer_);
    return counts;
}

bool GlBackend::is_short_of_room() const {
    const Stats now = stats();
    return now.refused + now.images.refused + now.tiles.refused + now.terrain.refused + now.pictures.refused >
               0 ||
           styles_.is_coarse();
}

int GlBackend::detail_of(const StyleKey& style) const {
    const BakedStyle* baked = styles_.find(style);
    return baked ? baked->size.x : 0;
}

void GlBackend::release() {
    scheduler_.release();
    pictures_.release();
    fills_.rest();
}

void GlBackend::set_options(const RendererOptions& options) {
    if (options.pictures_budget_bytes != options_.pictures_budget_bytes)
        pictures_.set_budget(options.pictures_budget_bytes);
    options_ = options;
    scheduler_.set_options(options);
}

Stats GlBackend::stats() const {
    Stats stats{.gl_objects = gl_.live_objects};
    scheduler_.count(stats);
    stats.pictures = {pictures_.stats()};
    return stats;
}

}  // namespace scenery
