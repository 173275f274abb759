#include "renderer/draw/gl_backend.h"

#include <functional>

#include "renderer/gl/state_guard.h"

namespace scenery {
namespace {

/// `work` starts from the known state, with no error pending.
void run_guarded(const Gl& gl, const std::function<void()>& work) {
    clear_gl_errors(gl);
    const StateGuard guard(gl);
    work();
}

}  // namespace

GlBackend::GlBackend(const Gl& gl, const RendererOptions& options)
    : gl_(gl), options_(options), scheduler_(std::bind_front(run_guarded, std::cref(gl))) {}

void GlBackend::warm_up() {
    run_guarded(gl_, [&] { fills_.warm_up(); });
    run_guarded(gl_, [&] { warm_up_baking(gl_, painter_); });
}

void GlBackend::acquire(const FrameDemand& demand, Pacing pacing, std::vector<Diagnostic>& diagnostics) {
    if (fills_in<ArtworkFill>(demand.lists).empty()) fills_.rest();
    scheduler_.acquire(demand, pacing, diagnostics);
}

void GlBackend::resume_terrain(const FrameDemand& demand, bool repaint,
                               std::vector<Diagnostic>& diagnostics) {
    run_guarded(gl_, [&] { terrain_.resume(demand, repaint, diagnostics); });
}

DrawCounts GlBackend::draw(const DrawList& list) {
    const StateGuard guard(gl_);
    return drawer_.draw(list);
}

void GlBackend::release() {
    scheduler_.release();
    fills_.rest();
}

void GlBackend::set_options(const RendererOptions& options) {
    const StateGuard guard(gl_);
    options_ = options;
    scheduler_.set_options(options);
}

Stats GlBackend::stats() const {
    Stats stats{.gl_objects = gl_.live_objects};
    scheduler_.count(stats);
    return stats;
}

}  // namespace scenery
