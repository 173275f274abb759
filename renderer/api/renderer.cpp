#include <fmt/core.h>
#include <scenery/renderer.h>

#include <cassert>
#include <cmath>

#include "renderer/draw/list_drawer.h"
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

/// Everything of type `Wanted` among the variants that `items` hold.
template <typename Wanted, typename Items, typename Project = std::identity>
void collect(const Items& items, std::vector<const Wanted*>& found, Project project = {}) {
    for (const auto& item : items) {
        if (const auto* wanted = std::get_if<Wanted>(&std::invoke(project, item))) found.push_back(wanted);
    }
}

/// All that needs the GL state to be guarded while it is made and unmade.
struct GpuParts {
    GpuParts(const Gl& gl, const RendererOptions& options)
        : painter(gl),
          styles(gl, painter, options),
          images(gl, options.images_budget_bytes),
          tiles(gl, options.tiles_budget_bytes),
          terrain(gl, options.terrain_budget_bytes),
          fills(gl, painter, styles, images),
          drawer(gl, fills, tiles, terrain) {}

    ArtworkPainter painter;
    StyleStore styles;
    ImageStore images;
    TilemapDrawer tiles;
    TerrainDrawer terrain;
    FillBinder fills;
    ListDrawer drawer;
};

}  // namespace

class Renderer::Impl {
public:
    Impl(GlLoader loader, const RendererOptions& initial) : gl(load_gl(loader)), options(initial) {
        const StateGuard guard(gl);
        gpu.emplace(gl, options);
    }

    void acquire(const Document& document, std::span<const View> views, Pacing pacing);
    /// Keeps one of each, so that a host that never asks loses no memory to retries.
    void note(const std::vector<Diagnostic>& found);

    Gl gl;
    RendererOptions options;
    std::optional<GpuParts> gpu;
    std::vector<DrawList> lists;
    std::vector<DrawCounts> counts;  ///< By view.
    std::vector<Diagnostic> diagnostics;
    std::size_t surfaces = 0;

private:
    /// The parts of a picture all want the whole picture's styles, so that the same ones are refused in each.
    void want_whole_picture(const Document& document, View view, std::vector<Style>& styles);

    std::vector<Camera> cameras_;
    std::pair<std::uint64_t, View> picture_;
    std::vector<Style> picture_styles_;
};

void Renderer::Impl::acquire(const Document& document, std::span<const View> views, Pacing pacing) {
    std::vector<Style> styles;
    std::vector<const ImageFill*> images;
    std::vector<const ArtworkFill*> artwork;
    std::vector<const TilemapDraw*> tiles;
    std::vector<const TerrainDraw*> terrain;
    for (const DrawList& list : lists) {
        list_styles(list.quads, styles);
        collect(list.quads.fills, images);
        collect(list.quads.fills, artwork);
        collect(list.layers, tiles, &LayerDraw::draw);
        collect(list.layers, terrain, &LayerDraw::draw);
    }
    std::vector<Camera> cameras;
    for (const View& view : views) {
        cameras.push_back(view.camera);
        if (view.crop) want_whole_picture(document, view, styles);
    }
    const bool camera_moved = std::exchange(cameras_, cameras) != cameras;

    std::vector<Diagnostic> found;
    const auto guarded = [&](const auto& work) {
        const StateGuard guard(gl);
        work();
    };
    clear_gl_errors(gl);
    guarded([&] { gpu->styles.acquire(std::move(styles), camera_moved, pacing, found); });
    guarded([&] {
        if (artwork.empty()) gpu->fills.rest();
        gpu->images.acquire(images, pacing, found);
        gpu->terrain.acquire(terrain, pacing, found);
    });
    guarded([&] { gpu->tiles.acquire(tiles, pacing, found); });
    note(found);
}

void Renderer::Impl::want_whole_picture(const Document& document, View view, std::vector<Style>& styles) {
    view.crop.reset();
    if (const std::pair picture{document.revision, view}; picture != picture_) {
        picture_ = picture;
        picture_styles_ = styles_in_picture(document, view);
    }
    styles.insert(styles.end(), picture_styles_.begin(), picture_styles_.end());
}

void Renderer::Impl::note(const std::vector<Diagnostic>& found) {
    for (const Diagnostic& diagnostic : found) {
        if (std::ranges::find(diagnostics, diagnostic) == diagnostics.end())
            diagnostics.push_back(diagnostic);
    }
}

Renderer::Renderer(GlLoader loader, const RendererOptions& options)
    : impl_(std::make_unique<Impl>(loader, options)) {}
Renderer::~Renderer() = default;
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;

void Renderer::warm_up() {
    clear_gl_errors(impl_->gl);
    {
        const StateGuard guard(impl_->gl);
        impl_->gpu->fills.warm_up();
    }
    clear_gl_errors(impl_->gl);
    const StateGuard guard(impl_->gl);
    warm_up_baking(impl_->gl, impl_->gpu->painter);
}

void Renderer::prepare(const Scene& scene, std::span<const View> views, Pacing pacing) {
    std::ranges::for_each(views, check_view);
    const Document& document = SceneAccess::document(scene);
    impl_->lists.clear();
    for (const View& view : views) impl_->lists.push_back(plan_view(document, view, triangle_limit(pacing)));
    impl_->counts.assign(views.size(), {});
    impl_->surfaces = count_surfaces(document);
    impl_->acquire(document, views, pacing);
}

void Renderer::prepare(const Scene& scene, const View& view, Pacing pacing) {
    prepare(scene, std::span(&view, 1), pacing);
}

void Renderer::draw(std::size_t view) {
    assert(view < impl_->lists.size() && "draw needs a view that was prepared");
    const StateGuard guard(impl_->gl);
    impl_->counts[view] = impl_->gpu->drawer.draw(impl_->lists[view]);
}

void Renderer::release() {
    GpuParts& gpu = *impl_->gpu;
    gpu.styles.release();
    gpu.images.release();
    gpu.tiles.release();
    gpu.terrain.release();
    gpu.fills.rest();
    impl_->lists.clear();
    impl_->counts.clear();
}

void Renderer::set_options(const RendererOptions& options) {
    const StateGuard guard(impl_->gl);
    GpuParts& gpu = *impl_->gpu;
    const RendererOptions old = std::exchange(impl_->options, options);
    gpu.styles.set_options(options);
    if (options.images_budget_bytes != old.images_budget_bytes)
        gpu.images.set_budget(options.images_budget_bytes);
    if (options.tiles_budget_bytes != old.tiles_budget_bytes)
        gpu.tiles.set_budget(options.tiles_budget_bytes);
    if (options.terrain_budget_bytes != old.terrain_budget_bytes)
        gpu.terrain.set_budget(options.terrain_budget_bytes);
}

const RendererOptions& Renderer::options() const {
    return impl_->options;
}

Progress Renderer::progress() const {
    const GpuParts& gpu = *impl_->gpu;
    const std::array parts{gpu.styles.progress(), gpu.images.progress(), gpu.tiles.progress(),
                           gpu.terrain.progress()};
    for (const Progress urgent : {Progress::working, Progress::retrying}) {
        if (std::ranges::find(parts, urgent) != parts.end()) return urgent;
    }
    return Progress::settled;
}

Stats Renderer::stats() const {
    const GpuParts& gpu = *impl_->gpu;
    Stats stats{.surfaces = impl_->surfaces,
                .gl_objects = impl_->gl.live_objects,
                .images = gpu.images.stats(),
                .tiles = gpu.tiles.stats(),
                .terrain = gpu.terrain.stats()};
    gpu.styles.count(stats);
    for (const DrawCounts& counts : impl_->counts) {
        stats.quads += counts.quads;
        stats.draw_calls += counts.draw_calls;
    }
    return stats;
}

std::vector<StyleInfo> Renderer::styles() const {
    return impl_->gpu->styles.list();
}

std::vector<Diagnostic> Renderer::take_diagnostics() {
    return std::exchange(impl_->diagnostics, {});
}

std::string Renderer::device() const {
    const auto* name = reinterpret_cast<const char*>(impl_->gl.GetString(GL_RENDERER));
    return name ? name : "";
}

}  // namespace scenery
