#include <fmt/core.h>
#include <scenery/renderer.h>

#include <cmath>

#include "renderer/base/assertion.h"
#include "renderer/draw/gpu_parts.h"
#include "renderer/draw/map_loader.h"
#include "renderer/geometry/limits.h"
#include "renderer/gl/state_guard.h"
#include "renderer/scene/scene_access.h"

namespace scenery {
namespace {

/// Of vector artwork in one view: what a window can bear, and what a render can afford.
double triangle_limit(Pacing pacing) {
    return pacing == Pacing::one_bake_per_frame ? 1'500'000 : 6'000'000;
}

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
        gpu.emplace(gl, options);
    }

    void plan(const Document& document, std::span<const View> views, Pacing pacing) {
        const auto planned = [&] {
            std::vector<DrawList> fresh;
            fresh.reserve(views.size());
            for (const View& view : views) fresh.push_back(plan_view(document, view, triangle_limit(pacing)));
            return fresh;
        };
        std::vector<Diagnostic> problems;
        lists.clear();
        lists = planned();
        if (maps.load(lists, pacing, problems)) lists = planned();
        maps.report(lists, problems);
        note(std::move(problems));
    }

    void acquire(const Document& document, std::span<const View> views, Pacing pacing) {
        std::vector<Camera> cameras;
        std::vector<Style> styles;
        for (const View& view : views) {
            cameras.push_back(view.camera);
            if (view.crop) want_whole_picture(document, view, styles);
        }
        const bool camera_moved = std::exchange(cameras_, cameras) != cameras;
        note(gpu->acquire(lists, std::move(styles), camera_moved, pacing));
    }

    Gl gl;
    std::optional<GpuParts> gpu;
    MapLoader maps;
    std::vector<DrawList> lists;
    std::vector<DrawCounts> counts;  ///< By view.
    std::vector<Diagnostic> diagnostics;
    std::size_t surfaces = 0;

private:
    void note(std::vector<Diagnostic> failures) {
        for (Diagnostic& failure : failures) {
            // One of each, so that a host that never asks loses no memory to retries.
            if (std::ranges::find(diagnostics, failure) == diagnostics.end())
                diagnostics.push_back(std::move(failure));
        }
    }

    /// The parts of a picture all want the whole picture's styles, so that the same ones are refused in each.
    void want_whole_picture(const Document& document, View view, std::vector<Style>& styles) {
        view.crop.reset();
        if (const std::pair picture{document.revision, view}; picture != picture_) {
            picture_ = picture;
            picture_styles_ = styles_in_picture(document, view);
        }
        styles.insert(styles.end(), picture_styles_.begin(), picture_styles_.end());
    }

    std::vector<Camera> cameras_;
    std::pair<std::uint64_t, View> picture_;
    std::vector<Style> picture_styles_;
};

Renderer::Renderer(GlLoader loader, const RendererOptions& options)
    : impl_(std::make_unique<Impl>(loader, options)) {}
Renderer::~Renderer() = default;
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;

void Renderer::warm_up() {
    impl_->gpu->warm_up();
}

void Renderer::prepare(const Scene& scene, std::span<const View> views, Pacing pacing) {
    std::ranges::for_each(views, check_view);
    const Document& document = SceneAccess::document(scene);
    impl_->plan(document, views, pacing);
    impl_->counts.assign(views.size(), {});
    impl_->surfaces = count_surfaces(document);
    impl_->acquire(document, views, pacing);
}

void Renderer::prepare(const Scene& scene, const View& view, Pacing pacing) {
    prepare(scene, std::span(&view, 1), pacing);
}

void Renderer::draw(std::size_t view) {
    SCENERY_ASSERT(view < impl_->lists.size() && "draw needs a view that was prepared");
    impl_->counts[view] = impl_->gpu->draw(impl_->lists[view]);
}

void Renderer::release() {
    impl_->gpu->release();
    impl_->lists.clear();
    impl_->counts.clear();
}

void Renderer::set_options(const RendererOptions& options) {
    impl_->gpu->set_options(options);
}

const RendererOptions& Renderer::options() const {
    return impl_->gpu->options();
}

Progress Renderer::progress() const {
    return impl_->maps.is_working() ? Progress::working : impl_->gpu->progress();
}

Stats Renderer::stats() const {
    Stats stats = impl_->gpu->stats();
    stats.surfaces = impl_->surfaces;
    for (const DrawCounts& counts : impl_->counts) {
        stats.quads += counts.quads;
        stats.draw_calls += counts.draw_calls;
    }
    return stats;
}

std::vector<StyleInfo> Renderer::styles() const {
    return impl_->gpu->styles();
}

std::vector<Diagnostic> Renderer::take_diagnostics() {
    return std::exchange(impl_->diagnostics, {});
}

std::string Renderer::device() const {
    const auto* name = reinterpret_cast<const char*>(impl_->gl.GetString(GL_RENDERER));
    return name ? name : "";
}

}  // namespace scenery
