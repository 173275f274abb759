#include <fmt/core.h>

#include <chrono>
#include <thread>
#include <tuple>

#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "app/cli/report.h"
#include "app/export/rendering/rendering.h"
#include "app/platform/console.h"
#include "app/platform/headless_context.h"
#include "app/platform/stop_signals.h"
#include "renderer/base/text.h"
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

/// Those that were given, of the flags that place the camera.
std::vector<const char*> camera_flags(const ViewOptions& view) {
    std::vector<const char*> flags;
    if (view.center) flags.push_back("--center");
    if (view.zoom) flags.push_back("--zoom");
    if (view.fit) flags.push_back("--fit");
    if (view.region) flags.push_back("--region");
    return flags;
}

Scene scene_to_render(const RenderCommand& command) {
    Scene scene = Scene::load(command.file);
    refuse_to_overwrite_scene(scene, command.output);
    refuse_to_overwrite_scene(scene, command.view.stats_file);
    if (command.only.empty()) return scene;
    std::vector<ItemId> items;
    for (const std::string& id : command.only) {
        const std::optional<ItemId> item = scene.find_item(id);
        if (!item) throw Error(command.file.string(), "--only", "no item has the id " + quoted_briefly(id));
        items.push_back(*item);
    }
    return scene_of_only(scene, items);
}

RenderOrder order_of(const RenderCommand& command, const Scene& scene) {
    RenderOrder order{.file = command.output,
                      .view = command.view.view_of(scene),
                      .frames = command.frames,
                      .fps = command.fps.value_or(RenderOrder().fps),
                      .grid = command.grid,
                      .dpi = command.dpi};
    if (film_format_of(command.output) && !order.frames) {
        order.frames = frames_between(order.view.time, scene.duration(), order.fps);
        if (order.frames->count() == 0)
            throw UsageError(
                fmt::format("--output: the scene has no shot or key after {} s to give a film its length; "
                            "add --frames A:B, or end the name in .png",
                            order.view.time));
    } else if (!film_format_of(command.output) && order.frames) {
        order.frame_file = [&command](int frame) { return frame_file_name(command.output, frame); };
    }

    const SceneSettings& settings = SceneAccess::document(scene).settings;
    const std::vector<const char*> flags = camera_flags(command.view);
    const bool is_frame_of_film = command.view.time && flags.empty() && settings.version > 1;
    order.follows_shots = !command.no_shots && !settings.shots.empty() && (order.frames || is_frame_of_film);
    for (const char* flag : order.follows_shots ? flags : std::vector<const char*>())
        report({Severity::warning, "", flag,
                "the shots steer the camera, and override this; add --no-shots to hold it"});

    if (const std::optional<FilmSettings> film = order.film(scene)) {
        if (const auto refusal = film->refusal()) throw UsageError("--output: " + *refusal);
        if (const auto caveat = film->caveat()) report({Severity::warning, command.output, "", *caveat});
    }
    return order;
}

}  // namespace

int run(const RenderCommand& command) {
    const bool is_film = film_format_of(command.output).has_value();
    if (command.fps && !command.frames && !is_film) throw UsageError("--fps requires --frames, or a film");
    if (command.frames && !is_film) std::ignore = frame_file_name(command.output, 0);
    const Scene scene = scene_to_render(command);
    if (!is_film) require_picture_name(command.output);
    if (!is_acceptable(diagnostics_of(scene, {command.view.hidden_layers}), command.allow_broken)) return 1;
    const RenderOrder order = order_of(command, scene);

    // Not in a log, which should not depend on how fast the machine is.
    const std::jthread watcher =
        errors_go_to_terminal() ? std::jthread(show_terrain_bakes, std::cref(scene)) : std::jthread();
    const HeadlessContext context(command.device);
    Rendering rendering(
        scene, order, HeadlessContext::loader(), command.view.budget.options_for(scene),
        [&](std::vector<Diagnostic> found) { return is_acceptable(std::move(found), command.allow_broken); });
    const StopGuard guard([&](const Stats& stats) { command.view.write_stats(stats); });
    Rendering::State state = Rendering::State::working;
    {
        ProgressBar progress("frames");
        for (int shown = 0; state == Rendering::State::working;) {
            state = rendering.step();
            while (order.frames && shown < rendering.frames_written())
                progress.show(++shown, order.frames->count());
        }
    }
    if (const std::optional<Diagnostic> warning = rendering.warning()) report(*warning);
    command.view.write_stats(rendering.stats());
    return state == Rendering::State::done ? 0 : 1;
}

}  // namespace scenery
