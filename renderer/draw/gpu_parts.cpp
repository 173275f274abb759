#include "renderer/draw/gpu_parts.h"

#include <functional>

#include "renderer/gl/state_guard.h"

namespace scenery {
namespace {

/// Everything of type `Wanted` among the variants that `items` hold.
template <typename Wanted, typename Items, typename Project = std::identity>
void collect_alternatives(const Items& items, std::vector<const Wanted*>& found, Project project = {}) {
    for (const auto& item : items) {
        if (const auto* wanted = std::get_if<Wanted>(&std::invoke(project, item))) found.push_back(wanted);
    }
}

/// Each piece of work starts from the known state, with no error pending.
template <typename... Work>
void run_guarded(const Gl& gl, const Work&... work) {
    const auto run_one = [&](const auto& piece) {
        clear_gl_errors(gl);
        const StateGuard guard(gl);
        piece();
    };
    (run_one(work), ...);
}

}  // namespace

GpuParts::GpuParts(const Gl& gl, const RendererOptions& options)
    : gl_(gl),
      options_(options),
      painter_(gl),
      styles_(gl, painter_, options),
      images_(gl, options.images_budget_bytes),
      tiles_(gl, options.tiles_budget_bytes),
      terrain_(gl, options.terrain_budget_bytes),
      fills_(gl, painter_, styles_, images_),
      drawer_(gl, fills_, tiles_, terrain_) {}

void GpuParts::warm_up() {
    run_guarded(
        gl_, [&] { fills_.warm_up(); }, [&] { warm_up_baking(gl_, painter_); });
}

std::vector<Diagnostic> GpuParts::acquire(std::span<const DrawList> lists, std::vector<Style> styles,
                                          bool camera_moved, Pacing pacing) {
    std::vector<const ImageFill*> images;
    std::vector<const ArtworkFill*> artwork;
    std::vector<const TilemapDraw*> tiles;
    std::vector<const TerrainDraw*> terrain;
    for (const DrawList& list : lists) {
        list_styles(list.quads, styles);
        collect_alternatives(list.quads.fills, images);
        collect_alternatives(list.quads.fills, artwork);
        collect_alternatives(list.layers, tiles, &LayerDraw::draw);
        collect_alternatives(list.layers, terrain, &LayerDraw::draw);
    }
    if (artwork.empty()) fills_.rest();
    std::vector<Diagnostic> failures;
    run_guarded(
        gl_, [&] { styles_.acquire(std::move(styles), camera_moved, pacing, failures); },
        [&] { images_.acquire(images, pacing, failures); }, [&] { tiles_.acquire(tiles, pacing, failures); },
        [&] { terrain_.acquire(terrain, pacing, failures); });
    return failures;
}

DrawCounts GpuParts::draw(const DrawList& list) {
    const StateGuard guard(gl_);
    return drawer_.draw(list);
}

void GpuParts::release() {
    styles_.release();
    images_.release();
    tiles_.release();
    terrain_.release();
    fills_.rest();
}

void GpuParts::set_options(const RendererOptions& options) {
    const StateGuard guard(gl_);
    const RendererOptions old = std::exchange(options_, options);
    styles_.set_options(options);
    if (options.images_budget_bytes != old.images_budget_bytes)
        images_.set_budget(options.images_budget_bytes);
    if (options.tiles_budget_bytes != old.tiles_budget_bytes) tiles_.set_budget(options.tiles_budget_bytes);
    if (options.terrain_budget_bytes != old.terrain_budget_bytes)
        terrain_.set_budget(options.terrain_budget_bytes);
}

Progress GpuParts::progress() const {
    const std::array parts{styles_.progress(), images_.progress(), tiles_.progress(), terrain_.progress()};
    for (const Progress urgent : {Progress::working, Progress::retrying}) {
        if (std::ranges::find(parts, urgent) != parts.end()) return urgent;
    }
    return Progress::settled;
}

Stats GpuParts::stats() const {
    Stats stats{.gl_objects = gl_.live_objects,
                .images = images_.stats(),
                .tiles = tiles_.stats(),
                .terrain = terrain_.stats()};
    styles_.count(stats);
    return stats;
}

}  // namespace scenery
