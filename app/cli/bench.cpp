#include <fmt/core.h>

#include <cmath>

#include "app/cli/commands.h"
#include "app/cli/floor_quad.h"
#include "app/cli/report.h"
#include "app/platform/headless_context.h"
#include "app/platform/offscreen.h"
#include "app/platform/process.h"
#include "app/platform/stop_signals.h"
#include "app/platform/window/window.h"
#include "renderer/formats/json_writer.h"
#include "renderer/geometry/viewport.h"

namespace scenery {
namespace {

double percentile(std::vector<double> times, double share) {
    std::ranges::sort(times);
    return times[static_cast<std::size_t>(std::lround(share * static_cast<double>(times.size() - 1)))];
}

/// Times frames in the current context, up to glFinish.
class Stopwatch {
public:
    /// `window` is null with no display.
    Stopwatch(const Scene& scene, const View& view, const RendererOptions& options, Window* window)
        : scene_(scene),
          start_(view),
          window_(window),
          offscreen_(window ? Window::loader() : HeadlessContext::loader()),
          renderer_(window ? Window::loader() : HeadlessContext::loader(), options) {
        if (!window) offscreen_.bind({view.width, view.height});
        renderer_.warm_up();
        offscreen_.gl().Finish();
    }

    template <typename Work>
    double time(const Work& work) {
        const Stoppable working(renderer_.stats());
        const double began = process_age_ms();
        work();
        if (window_) {
            window_->swap();
            window_->poll();
            window_->events().clear();
        }
        offscreen_.gl().Finish();
        return process_age_ms() - began;
    }

    void draw(const View& view, Pacing pacing = Pacing::one_bake_per_frame) {
        renderer_.prepare(scene_, view, pacing);
        renderer_.draw();
    }

    [[nodiscard]] View tour_view(int frame, int frames) const {
        View view = start_;
        view.camera = tour_camera(start_.camera, frame, frames);
        view.time += frame / 60.0;
        return view;
    }

    [[nodiscard]] const View& start() const { return start_; }
    [[nodiscard]] Renderer& renderer() { return renderer_; }
    [[nodiscard]] const Gl& gl() const { return offscreen_.gl(); }

private:
    const Scene& scene_;
    View start_;
    Window* window_;
    Offscreen offscreen_;
    Renderer renderer_;
};

void write_ms(JsonWriter& out, std::string_view key, double milliseconds) {
    out.key(key).number(std::round(milliseconds * 1000) / 1000);
}

void time_start(Stopwatch& stopwatch, JsonWriter& out) {
    const auto frame = [&] { return stopwatch.time([&] { stopwatch.draw(stopwatch.start()); }); };
    double longest = frame();
    write_ms(out, "first_frame_ms", process_age_ms());
    while (stopwatch.renderer().progress() == Progress::working) longest = std::max(longest, frame());
    write_ms(out, "settled_ms", process_age_ms());
    write_ms(out, "longest_unsettled_ms", longest);
}

void time_tour(Stopwatch& stopwatch, int frames, JsonWriter& out) {
    // The floor's frames go between the scene's, a few at a time, so that both meet the same machine.
    constexpr int frames_a_turn = 12;
    const FloorQuad floor(stopwatch.gl());
    stopwatch.time([&] { floor.draw(stopwatch.start()); });
    for (int frame = 0; frame < frames; ++frame)
        stopwatch.time([&] { stopwatch.draw(stopwatch.tour_view(frame, frames), Pacing::lockstep); });

    const Stats before = stopwatch.renderer().stats();
    std::vector<double> times;
    std::vector<double> floor_times;
    for (int first = 0; first < frames; first += frames_a_turn) {
        const int end = std::min(first + frames_a_turn, frames);
        for (int frame = first; frame < end; ++frame)
            times.push_back(stopwatch.time([&] { stopwatch.draw(stopwatch.tour_view(frame, frames)); }));
        for (int frame = first; frame < end; ++frame)
            floor_times.push_back(stopwatch.time([&] { floor.draw(stopwatch.tour_view(frame, frames)); }));
    }
    write_ms(out, "median_ms", percentile(times, 0.5));
    write_ms(out, "p95_ms", percentile(times, 0.95));
    write_ms(out, "max_ms", percentile(times, 1));
    write_ms(out, "floor_ms", percentile(floor_times, 0.5));
    const Stats after = stopwatch.renderer().stats();
    out.key("builds_during_tour").number(static_cast<double>(after.builds - before.builds));
    out.key("meshes_built_during_tour")
        .number(static_cast<double>(after.meshes.builds - before.meshes.builds));
}

/// Dabs a 40-pixel eraser across the picture, with a plain frame before each dab.
void time_eraser(Stopwatch& stopwatch, Scene& scene, JsonWriter& out) {
    constexpr int strokes = 41;
    const View& view = stopwatch.start();
    const Viewport viewport = Viewport::of(view.camera, {view.width, view.height});
    std::vector<double> plain;
    std::vector<double> erasing;
    for (int stroke = 0; stroke < strokes; ++stroke) {
        const glm::dvec2 corner =
            viewport.to_world(glm::dvec2(viewport.size) * (stroke + 0.5) / double{strokes});
        plain.push_back(stopwatch.time([&] { stopwatch.draw(view); }));
        erasing.push_back(stopwatch.time([&] {
            scene.erase({corner.x, corner.y, 40 / viewport.zoom, 40 / viewport.zoom}, view.camera.center);
            stopwatch.draw(view);
        }));
    }
    write_ms(out, "still_frame_ms", percentile(plain, 0.5));
    write_ms(out, "erase_frame_ms", percentile(erasing, 0.5));
}

}  // namespace

int run(const BenchCommand& command) {
    Scene scene = Scene::load(command.file);
    const double load_ms = process_age_ms();
    if (!report_all(scene.diagnostics())) return 1;
    View view = command.view.view_of(scene);

    std::optional<Window> window;
    std::optional<HeadlessContext> context;
    if (command.window) {
        window.emplace(glm::ivec2(view.width, view.height));
        window->set_vsync(false);
    } else {
        context.emplace();
    }
    Stopwatch stopwatch(scene, view, command.view.budget.options_for(scene), window ? &*window : nullptr);
    const StopGuard guard([&](const Stats& stats) { command.view.write_stats(stats); });

    JsonWriter out;
    out.begin_object()
        .key("renderer")
        .string(stopwatch.renderer().device())
        .key("frames")
        .number(command.frames);
    write_ms(out, "load_ms", load_ms);
    time_start(stopwatch, out);
    time_tour(stopwatch, command.frames, out);
    if (command.erase) time_eraser(stopwatch, scene, out);
    out.key("peak_rss_bytes").raw(std::to_string(peak_rss_bytes())).end();
    command.view.write_stats(stopwatch.renderer().stats());
    if (!report_all(stopwatch.renderer().take_diagnostics())) return 1;
    fmt::print("{}\n", out.take());
    return 0;
}

}  // namespace scenery
