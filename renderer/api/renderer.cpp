#include <fmt/core.h>
#include <scenery/renderer.h>

#include <cmath>

#include "renderer/base/assertion.h"
#include "renderer/draw/gl_backend.h"
#include "renderer/geometry/limits.h"
#include "renderer/gl/state_guard.h"
#include "renderer/scene/scene_access.h"
#include "renderer/schedule/map_loader.h"

namespace scenery {
namespace {

/// Of vector artwork in one view: what a window can bear, and what a render can afford.
double triangle_limit(Pacing pacing) {
    return waits_for_workers(pacing) ? 6'000'000 : 1'500'000;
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
    Impl(GlLoader loader, const RendererOptions& options)
        : gl(load_gl(loader)),
          tile_fitter(get_integer(gl, GL_MAX_TEXTURE_SIZE)),
          meshes(options.meshes_budget_bytes) {
        const StateGuard guard(gl);
        gpu.emplace(gl, options);
    }

    void prepare(const Document& document, std::span<const View> views, Pacing pacing) {
        std::vector<Diagnostic> problems;
        plan_and_load(document, views, pacing, problems);
        counts.assign(views.size(), {});
        surfaces = document.items.surface_count();
        items = document.items.size();
        acquire(document, views, pacing, problems);
        note(std::move(problems));
    }

    Gl gl;
    std::optional<GlBackend> gpu;
    MapLoader maps;
    TileFitter tile_fitter;
    MeshCache meshes;
    std::vector<DrawList> lists;
    std::vector<DrawCounts> counts;  ///< By view.
    std::vector<Diagnostic> diagnostics;
    std::size_t surfaces = 0;
    std::size_t items = 0;

private:
    void plan_and_load(const Document& document, std::span<const View> views, Pacing pacing,
                       std::vector<Diagnostic>& problems) {
        const auto planned = [&](bool trusts_silhouettes = true) {
            std::vector<DrawList> fresh;
            fresh.reserve(views.size());
            for (const View& view : views)
                fresh.push_back(
                    plan_view(document, view, triangle_limit(pacing), meshes, trusts_silhouettes));
            return fresh;
        };
        lists.clear();
        meshes.begin_frame();
        lists = planned();
        if (maps.load(lists, pacing, problems)) lists = planned();
        if (gpu->blurs_sprites(lists)) lists = planned(false);
        maps.report(lists, problems);
        load_terrains(lists, pacing);
    }

    void acquire(const Document& document, std::span<const View> views, Pacing pacing,
                 std::vector<Diagnostic>& problems) {
        std::vector<Camera> cameras;
        std::vector<Style> styles;
        for (const View& view : views) {
            cameras.push_back(view.camera);
            if (view.crop) want_whole_picture(document, view, styles);
        }
        const std::vector<TileNeed> tile_needs =
            tile_fitter.fit(lists, gpu->options().tiles_budget_bytes, problems);
        const FrameDemand demand{lists, styles, tile_needs, std::exchange(cameras_, cameras) != cameras};
        gpu->acquire(demand, pacing, problems);
        // A source is baked afresh only once, so this ends.
        while (!gpu->terrain_damage().empty()) {
            const bool replaced = replace_damaged_terrains(lists, gpu->terrain_damage(), pacing);
            gpu->resume_terrain(demand, replaced && waits_for_workers(pacing), problems);
        }
    }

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
    impl_->prepare(SceneAccess::document(scene), views, pacing);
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
    impl_->tile_fitter.reset();
    impl_->meshes.clear();
    impl_->lists.clear();
    impl_->counts.clear();
}

void Renderer::set_options(const RendererOptions& options) {
    impl_->gpu->set_options(options);
    impl_->meshes.set_budget(options.meshes_budget_bytes);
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
    stats.items = impl_->items;
    stats.meshes = impl_->meshes.stats();
    for (const DrawCounts& counts : impl_->counts) {
        stats.quads += counts.quads;
        stats.edge_blocks += counts.edge_blocks;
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
