#include <fmt/core.h>
#include <scenery/renderer.h>

#include <cmath>

#include "renderer/api/frame_builder.h"
#include "renderer/base/assertion.h"
#include "renderer/geometry/limits.h"
#include "renderer/gl/state_guard.h"
#include "renderer/scene/scene_access.h"

namespace scenery {
namespace {

void check_view(const View& view) {
    const auto require = [](bool holds, std::string_view what, auto low, auto high) {
        if (!holds) throw Error("", "", fmt::format("a view's {} must be from {} to {}", what, low, high));
    };
    const Crop part = view.crop.value_or(Crop{0, 0, view.width, view.height});
    const auto [smallest, largest] = std::minmax({view.width, view.height, part.width, part.height});
    require(smallest >= 1 && largest <= max_picture_side, "width and height", 1, max_picture_side);
    require(view.camera.zoom >= Camera::min_zoom && view.camera.zoom <= Camera::max_zoom, "zoom",
            Camera::min_zoom, Camera::max_zoom);
    require(std::abs(view.camera.center.x) <= 2 * max_coordinate &&
                std::abs(view.camera.center.y) <= 2 * max_coordinate,
            "centre", -max_coordinate, max_coordinate);
    require(std::isfinite(view.time), "time", -max_seconds, max_seconds);
}

}  // namespace

class Renderer::Impl {
public:
    Impl(GlLoader loader, const RendererOptions& options) : gl(load_gl(loader)) {
        const StateGuard guard(gl);
        frames.emplace(gl, options);
    }

    void prepare(const Document& document, std::span<const View> views, Pacing pacing) {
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
    impl_->frames->backend().warm_up();
}

void Renderer::prepare(const Scene& scene, std::span<const View> views, Pacing pacing) {
    std::ranges::for_each(views, check_view);
    impl_->prepare(SceneAccess::document(scene), views, pacing);
}

void Renderer::prepare(const Scene& scene, const View& view, Pacing pacing) {
    prepare(scene, std::span(&view, 1), pacing);
}

void Renderer::draw(std::size_t view) {
    SCENERY_ASSERT(view < impl_->frames->view_count() && "draw needs a view that was prepared");
    impl_->frames->draw(view);
}

void Renderer::release() {
    impl_->frames->release();
}

void Renderer::set_options(const RendererOptions& options) {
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
