#include <fmt/core.h>

#include <chrono>
#include <thread>
#include <tuple>

#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/frame_writer.h"
#include "app/cli/outputs.h"
#include "app/cli/report.h"
#include "app/platform/headless_context.h"
#include "app/platform/offscreen.h"
#include "app/platform/picture_file.h"
#include "app/platform/process.h"
#include "app/platform/stop_signals.h"
#include "materials/color.h"
#include "renderer/scene/scene_access.h"
#include "renderer/scene/terrain_progress.h"

namespace scenery {
namespace {

/// Prints them, and returns whether the picture is still to be written.
bool is_acceptable(std::vector<Diagnostic> diagnostics, bool allow_broken) {
    for (Diagnostic& diagnostic : diagnostics) {
        if (allow_broken) diagnostic.severity = Severity::warning;
    }
    return report_all(diagnostics);
}

/// Draws pictures that do not depend on the pictures before them.
class FrameExporter {
public:
    FrameExporter(const Scene& scene, const RendererOptions& options, bool allow_broken, DrawingAim aim)
        : scene_(scene),
          allow_broken_(allow_broken),
          renderer_(HeadlessContext::loader(), options),
          offscreen_(HeadlessContext::loader(), aim) {}

    /// Returns false, having said why and written nothing, if something could not be read or built.
    /// A `film` is left to write it, if one is given: only for a view that it `draws_whole`.
    bool export_frame(const View& view, const std::filesystem::path& file, FrameWriter* film = nullptr) {
        refuse_to_overwrite_scene(scene_, file);
        const Stoppable writing(renderer_.stats());
        std::unique_ptr<PictureWriter> picture = open_picture_file(file, {view.width, view.height});
        const std::size_t maps_read = world_maps_read(SceneAccess::document(scene_));
        forget_what_came_before(view);
        film ? offscreen_.draw(renderer_, scene_, view, Pacing::settled)
             : offscreen_.draw_into(*picture, renderer_, scene_, view, Pacing::settled);
        most_refused_ = std::max(most_refused_, renderer_.stats().refused);
        if (!is_acceptable(renderer_.take_diagnostics(), allow_broken_)) return false;
        if (world_maps_read(SceneAccess::document(scene_)) != maps_read)
            refuse_to_overwrite_scene(scene_, file);
        film ? film->add(std::move(picture), offscreen_.read_raw()) : picture->finish();
        return true;
    }

    [[nodiscard]] bool draws_whole(const View& view) const { return offscreen_.draws_whole(view); }

    void warn_of_refusals(const std::filesystem::path& scene_file) const {
        if (most_refused_ == 0) return;
        const bool coarse = renderer_.options().over_budget == OverBudget::coarse;
        report({Severity::warning, scene_file.string(), "",
                fmt::format("{} of the styles in view did not fit the budget, and show their base colour; "
                            "{}raise --budget-mib",
                            most_refused_, coarse ? "" : "use --over-budget coarse, or ")});
    }

    [[nodiscard]] Stats stats() const { return renderer_.stats(); }

private:
    /// Over the budget, the styles that are baked already win. A run that began at this frame would have
    /// none, so start afresh whenever the contest has other entrants.
    void forget_what_came_before(const View& view) {
        if (!std::exchange(has_drawn_, true)) return;
        const std::vector<std::string> before = wanted_styles();
        renderer_.prepare(scene_, view, Pacing::settled);
        const bool contested = std::ranges::any_of(renderer_.styles(), [](const StyleInfo& style) {
            return style.wanted && (style.state == StyleState::refused || style.density < 1);
        });
        if (contested && wanted_styles() != before) renderer_.release();
    }

    [[nodiscard]] std::vector<std::string> wanted_styles() const {
        std::vector<std::string> names;
        for (const StyleInfo& style : renderer_.styles()) {
            if (style.wanted)
                names.push_back(
                    fmt::format("{} {} {}", style.finish, to_hex(style.tint), static_cast<int>(style.kind)));
        }
        return names;
    }

    const Scene& scene_;
    bool allow_broken_;
    HeadlessContext context_;
    Renderer renderer_;
    Offscreen offscreen_;
    bool has_drawn_ = false;
    std::uint64_t most_refused_ = 0;
};

/// Shows a bar whenever a terrain of the scene is baking, until asked to stop.
void show_terrain_bakes(const std::stop_token& stop, const Scene& scene) {
    std::optional<ProgressBar> bar;
    while (!stop.stop_requested()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        if (const std::optional<double> done = terrain_bake_progress(SceneAccess::document(scene))) {
            if (!bar) bar.emplace("Baking terrain");
            bar->show(static_cast<std::uint64_t>(*done * 100), 100);
        } else {
            bar.reset();
        }
    }
}

bool export_frames(const RenderCommand& command, const Scene& scene, View view, FrameExporter& exporter) {
    const auto [first, end] = *command.frames;
    ProgressBar progress("frames");
    std::uint64_t written = 0;
    const auto count_one = [&, total = end - first] { progress.show(++written, total); };
    FrameWriter film(count_one);
    const bool overlaps = exporter.draws_whole(view);
    const auto finish_film = [&] {
        const Stoppable writing(exporter.stats());
        film.finish();
    };
    bool is_whole = true;
    try {
        for (int frame = first; frame < end && is_whole; ++frame) {
            view.time = command.view.time + frame / command.fps;
            view.camera = scene.camera_at(view.time).value_or(view.camera);
            is_whole = exporter.export_frame(view, frame_file_name(command.output, frame),
                                             overlaps ? &film : nullptr);
            if (is_whole && !overlaps) count_one();
        }
    } catch (const Error&) {
        // The frames before the one that failed are sound.
        finish_film();
        throw;
    }
    finish_film();
    return is_whole;
}

}  // namespace

int run(const RenderCommand& command) {
    if (command.frames) std::ignore = frame_file_name(command.output, 0);
    const Scene scene = Scene::load(command.file);
    refuse_to_overwrite_scene(scene, command.output);
    require_picture_name(command.output);
    if (!is_acceptable(diagnostics_of(scene, {command.view.hidden_layers}), command.allow_broken)) return 1;
    const View view = command.view.view_of(scene);

    // Not in a log, which should not depend on how fast the machine is.
    const std::jthread watcher =
        errors_go_to_terminal() ? std::jthread(show_terrain_bakes, std::cref(scene)) : std::jthread();
    FrameExporter exporter(scene, command.view.budget.options_for(scene), command.allow_broken,
                           command.frames ? DrawingAim::speed : DrawingAim::few_calls);
    const StopGuard guard([&](const Stats& stats) { command.view.write_stats(stats); });
    const bool done = command.frames ? export_frames(command, scene, view, exporter)
                                     : exporter.export_frame(view, command.output);
    exporter.warn_of_refusals(command.file);
    command.view.write_stats(exporter.stats());
    return done ? 0 : 1;
}

}  // namespace scenery
