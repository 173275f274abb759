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

#include "app/cli/tours.h"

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
          window_(window),
          offscreen_(window ? Window::loader() : HeadlessContext::loader(), DrawingAim::speed),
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

    void draw(View view, Pacing pacing = Pacing::one_bake_per_frame) {
        view.use_depth = window_ ? window_->has_depth() : offscreen_.has_depth();
        renderer_.prepare(scene_, view, pacing);
        renderer_.draw();
    }

    [[nodiscard]] Renderer& renderer() { return renderer_; }
    [[nodiscard]] const Gl& gl() const { return offscreen_.gl(); }

private:
    const Scene& scene_;

    Window* window_;
    Offscreen offscreen_;
    Renderer renderer_;
};

void write_ms(JsonWriter& out, std::string_view key, double milliseconds) {
    out.key(key).number(std::round(milliseconds * 1000) / 1000);
}

/// Follows the first frames, until all that they need is built.
class StartClock {
public:
    void note(double frame_ms, Progress progress) {
        if (settled_ms_) return;
        if (!first_frame_ms_) first_frame_ms_ = process_age_ms();
        longest_ms_ = std::max(longest_ms_, frame_ms);
        if (progress != Progress::working) settled_ms_ = process_age_ms();
    }

    void settle(Stopwatch& stopwatch, const View& view) {
        while (!settled_ms_) {
            const double frame_ms = stopwatch.time([&] { stopwatch.draw(view); });
            note(frame_ms, stopwatch.renderer().progress());
        }
    }

    void write(JsonWriter& out) const {
        write_ms(out, "first_frame_ms", first_frame_ms_.value());
        write_ms(out, "settled_ms", settled_ms_.value());
        write_ms(out, "longest_unsettled_ms", longest_ms_);
    }

private:
    std::optional<double> first_frame_ms_;
    std::optional<double> settled_ms_;
    double longest_ms_ = 0;
};

void time_tour(Stopwatch& stopwatch, TourGuide& guide, const BenchCommand& command, JsonWriter& out) {
    // The floor's frames go between the scene's, a few at a time, so that both meet the same machine.
    constexpr int frames_a_turn = 12;
    const int frames = command.frames;
    const auto time_frame = [&](int frame, Pacing pacing) {
        return stopwatch.time([&] {
            guide.edit(frame);
            stopwatch.draw(guide.view_at(frame), pacing);
        });
    };
    StartClock start;
    if (!command.cold) start.settle(stopwatch, guide.start());
    // The second pass makes what only frames that do not wait have any use for.
    for (const Pacing pacing : {Pacing::lockstep, Pacing::one_bake_per_frame}) {
        for (int frame = 0; frame < frames && !command.cold; ++frame) time_frame(frame, pacing);
    }
    const FloorQuad floor(stopwatch.gl());
    const auto time_floor = [&](int frame) {
        // On the standard tour, whichever is timed, so that it is one yardstick.
        View view = guide.start();
        view.camera = tour_camera(view.camera, frame, frames);
        return stopwatch.time([&] { floor.draw(view); });
    };
    time_floor(0);

    const Stats before = stopwatch.renderer().stats();
    std::vector<double> times;
    std::vector<double> floor_times;
    for (int first = 0; first < frames; first += frames_a_turn) {
        const int end = std::min(first + frames_a_turn, frames);
        for (int frame = first; frame < end; ++frame) {
            times.push_back(time_frame(frame, Pacing::one_bake_per_frame));
            start.note(times.back(), stopwatch.renderer().progress());
        }
        for (int frame = first; frame < end; ++frame) floor_times.push_back(time_floor(frame));
    }
    const Stats after = stopwatch.renderer().stats();
    start.settle(stopwatch, guide.view_at(frames - 1));

    start.write(out);
    write_ms(out, "median_ms", percentile(times, 0.5));
    write_ms(out, "p95_ms", percentile(times, 0.95));
    write_ms(out, "max_ms", percentile(times, 1));
    write_ms(out, "floor_ms", percentile(floor_times, 0.5));
    out.key("builds_during_tour").number(static_cast<double>(after.builds - before.builds));
    out.key("meshes_built_during_tour")
        .number(static_cast<double>(after.meshes.builds - before.meshes.builds));
}

/// Dabs the eraser across the picture. Before each dab comes a frame that is drawn afresh.
void time_eraser(Stopwatch& stopwatch, TourGuide& guide, JsonWriter& out) {
    constexpr int strokes = 41;
    const View& view = guide.start();
    std::vector<double> plain;
    std::vector<double> erasing;
    for (int stroke = 0; stroke < strokes; ++stroke) {
        plain.push_back(stopwatch.time([&] { stopwatch.draw(view, Pacing::settled); }));
        erasing.push_back(stopwatch.time([&] {
            guide.erase_at(glm::dvec2(view.width, view.height) * (stroke + 0.5) / double{strokes});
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
    const View view = command.view.view_of(scene);
    TourGuide guide(std::move(scene), view, command);

    std::optional<Window> window;
    std::optional<HeadlessContext> context;
    if (command.window) {
        window.emplace(glm::ivec2(view.width, view.height));
        window->set_vsync(false);
    } else {
        context.emplace(command.device);
    }
    Stopwatch stopwatch(guide.scene(), view, command.view.budget.options_for(guide.scene()),
                        window ? &*window : nullptr);
    const StopGuard guard([&](const Stats& stats) { command.view.write_stats(stats); });

    JsonWriter out;
    out.begin_object()
        .key("renderer")
        .string(stopwatch.renderer().device())
        .key("frames")
        .number(command.frames);
    write_ms(out, "load_ms", load_ms);
    time_tour(stopwatch, guide, command, out);
    if (command.erase) time_eraser(stopwatch, guide, out);
    out.key("peak_rss_bytes").raw(std::to_string(peak_rss_bytes())).end();
    command.view.write_stats(stopwatch.renderer().stats());
    if (!report_all(stopwatch.renderer().take_diagnostics())) return 1;
    fmt::print("{}\n", out.take());
    return 0;
}

}  // namespace scenery
