#include <scenery/renderer.h>

#include "renderer/api/frame_builder.h"
#include "renderer/api/view_checks.h"
#include "renderer/base/assertion.h"
#include "renderer/gl/state_guard.h"
#include "renderer/scene/scene_access.h"

namespace scenery {

class Renderer::Impl {
public:
    Impl(GlLoader loader, const RendererOptions& options) : gl(load_gl(loader)) {
        const StateGuard guard = guard_for(options);
        frames.emplace(gl, options);
    }

    [[nodiscard]] StateGuard guard_for(const RendererOptions& options) const {
        return {gl, options.host_sets_state ? StateGuard::Restores::framebuffers : StateGuard::Restores::all};
    }

    [[nodiscard]] StateGuard guard() { return guard_for(frames->backend().options()); }

    /// For a call that checks for GL errors, and must not take the host's for its own.
    [[nodiscard]] StateGuard guard_building() {
        if (!frames->backend().options().host_sets_state) clear_gl_errors(gl);
        return guard();
    }

    void prepare(const Document& document, std::span<const View> views, Pacing pacing) {
        const StateGuard guard = guard_building();
        surfaces = document.items.surface_count();
        items = document.items.size();
        std::vector<Diagnostic> problems;
        frames->prepare(document, views, pacing, problems);
        for (Diagnostic& problem : problems) {
            // One of each, so that a host that never asks loses no memory to retries.
            if (std::ranges::find(diagnostics, problem) == diagnostics.end())
                diagnostics.push_back(std::move(problem));
        }
    }

    Gl gl;
    std::optional<FrameBuilder> frames;
    std::vector<Diagnostic> diagnostics;
    std::size_t surfaces = 0;
    std::size_t items = 0;
};

Renderer::Renderer(GlLoader loader, const RendererOptions& options)
    : impl_(std::make_unique<Impl>(loader, options)) {}
Renderer::~Renderer() = default;
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;

void Renderer::warm_up() {
    const StateGuard guard = impl_->guard_building();
    impl_->frames->backend().warm_up();
}

void Renderer::prepare(const Scene& scene, std::span<const View> views, Pacing pacing) {
    for (const View& view : views) check_view(view, SceneAccess::document(scene));
    impl_->prepare(SceneAccess::document(scene), views, pacing);
}

void Renderer::prepare(const Scene& scene, const View& view, Pacing pacing) {
    prepare(scene, std::span(&view, 1), pacing);
}

void Renderer::draw(std::size_t view) {
    SCENERY_ASSERT(view < impl_->frames->view_count() && "draw needs a view that was prepared");
    const StateGuard guard = impl_->guard();
    impl_->frames->draw(view);
}

void Renderer::release() {
    impl_->frames->release();
}

void Renderer::set_options(const RendererOptions& options) {
    if (options == this->options()) return;
    const StateGuard guard = impl_->guard_for(options);
    impl_->frames->set_options(options);
}

const RendererOptions& Renderer::options() const {
    return impl_->frames->backend().options();
}

Progress Renderer::progress() const {
    return impl_->frames->progress();
}

Stats Renderer::stats() const {
    Stats stats = impl_->frames->stats();
    stats.surfaces = impl_->surfaces;
    stats.items = impl_->items;
    return stats;
}

std::vector<StyleInfo> Renderer::styles() const {
    return impl_->frames->backend().styles();
}

std::vector<Diagnostic> Renderer::take_diagnostics() {
    return std::exchange(impl_->diagnostics, {});
}

std::string Renderer::device() const {
    return device_name(impl_->gl);
}

}  // namespace scenery
