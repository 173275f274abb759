#include <fmt/format.h>

#include <cerrno>
#include <cstdio>

#include "app/editor/replay/steps.h"
#include "app/platform/stop_signals.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

constexpr std::int64_t most_frames_a_step = 100'000'000;

int read_frame_count(JsonObject& step) {
    return static_cast<int>(step["count"].integer(0, most_frames_a_step));
}

StepAction read_camera_step(JsonObject& step) {
    std::optional<Vec2> center;
    std::optional<double> zoom;
    if (const auto node = step.find("center")) center = to_vec2(node->point());
    if (const auto node = step.find("zoom")) zoom = node->number(Camera::min_zoom, Camera::max_zoom);
    if (!center && !zoom) step.node().fail(R"(missing "center" or "zoom")");
    return [center, zoom](Player& player) {
        Camera& camera = player.session.view.camera;
        camera = {center.value_or(camera.center), zoom.value_or(camera.zoom)};
    };
}

StepAction read_pan_step(JsonObject& step) {
    return [by = step["by"].point()](Player& player) {
        player.session.view.camera = panned(player.session.view.camera, by);
    };
}

StepAction read_zoom_step(JsonObject& step) {
    const JsonNode by = step["by"];
    if (!by.is(JsonType::number) || by.number() <= 0) by.fail_expecting("a factor above 0");
    const std::optional<JsonNode> at = step.find("at");
    return [factor = by.number(), pixel = at ? std::optional(at->point()) : std::nullopt](Player& player) {
        Session& session = player.session;
        session.view.camera =
            zoomed_at(session.view.camera, factor, pixel.value_or(session.viewport().anchor), session.size());
    };
}

StepAction read_frames_step(JsonObject& step) {
    return [count = read_frame_count(step)](Player& player) {
        for (int frame = 0; frame < count; ++frame) {
            player.editor.timeline.advance(1.0 / 60);
            player.draw();
        }
    };
}

StepAction read_tour_step(JsonObject& step) {
    return [count = read_frame_count(step)](Player& player) {
        Camera& camera = player.session.view.camera;
        const Camera start = camera;
        for (int frame = 0; frame < count; ++frame) {
            camera = tour_camera(start, frame, count);
            player.draw();
        }
        camera = start;
    };
}

StepAction read_settle_step(JsonObject& /*step*/) {
    return [](Player& player) { player.draw(Pacing::settled); };
}

StepAction read_wait_step(JsonObject& step) {
    constexpr double a_day = 86'400;
    return [seconds = step["seconds"].number(0, a_day)](Player& player) { player.wait(seconds); };
}

StepAction read_screenshot_step(JsonObject& step) {
    return [file = read_step_path(step["path"])](Player& player) { player.screenshot(file); };
}

StepAction read_mode_step(JsonObject& step) {
    constexpr std::array<std::string_view, 3> mode_names{"edit", "direct", "play"};
    return [mode = static_cast<Mode>(step["mode"].choice(mode_names))](Player& player) {
        player.editor.set_mode(mode);
    };
}

StepAction read_scrub_step(JsonObject& step) {
    return
        [time = step["time"].number(0, max_seconds)](Player& player) { player.editor.timeline.scrub(time); };
}

StepAction read_stats_step(JsonObject& /*step*/) {
    return [](Player& player) {
        const Stats stats = player.stats();
        const Stoppable printing(stats);
        // Flushed at once, since whoever reads it may be waiting to act on it.
        if (std::puts(to_json(stats).c_str()) < 0 || std::fflush(stdout) != 0)
            throw Error("", "", "cannot write to standard output: " + std::generic_category().message(errno));
    };
}

/// The counter of `counters` that `wanted` names, by its key or as in "tiles.builds".
JsonNode counter_for(const JsonNode& wanted, JsonNode counters) {
    std::string_view name = wanted.key();
    if (const std::size_t dot = name.find('.'); dot != std::string_view::npos) {
        const std::optional<JsonNode> group = counters.find(name.substr(0, dot));
        if (group && group->is(JsonType::object)) {
            counters = *group;
            name.remove_prefix(dot + 1);
        }
    }
    if (const std::optional<JsonNode> counter = counters.find(name)) return *counter;
    std::vector<std::string_view> names;
    for (const JsonNode counter : counters.members()) names.push_back(counter.key());
    wanted.fail(
        fmt::format("unknown counter {}; the counters are {}", quoted_briefly(name), fmt::join(names, ", ")));
}

/// Fails on a name or a type that no counter has. Returns the differences, such as "builds to be 4, found 5".
std::vector<std::string> compare_counters(const JsonNode& expected, const JsonNode& counters,
                                          const std::string& group = "") {
    std::vector<std::string> differences;
    for (const JsonNode wanted : expected.members()) {
        const JsonNode counter = counter_for(wanted, counters);
        const std::string name = group + wanted.key();
        if (counter.is(JsonType::object)) {
            std::ranges::move(compare_counters(wanted, counter, name + '.'), std::back_inserter(differences));
            continue;
        }
        if (wanted.type() != counter.type())
            wanted.fail_expecting(counter.is(JsonType::array) ? "an array" : "a number");
        if (wanted.json() != counter.json())
            differences.push_back(fmt::format("{} to be {}, found {}", name, wanted.json(), counter.json()));
    }
    return differences;
}

StepAction read_expect_step(JsonObject& step) {
    static const JsonDocument no_counts(to_json(Stats{}), "");
    const JsonNode expected = step["stats"];
    compare_counters(expected, no_counts.root());
    return [expected](Player& player) {
        const JsonDocument counters(to_json(player.stats()), "");
        const std::vector<std::string> differences = compare_counters(expected, counters.root());
        if (!differences.empty())
            expected.fail(fmt::format("expected {}", fmt::join(differences, "; expected ")));
    };
}

}  // namespace

std::span<const StepKind> view_steps() {
    static constexpr auto steps = std::to_array<StepKind>({{"camera", read_camera_step},
                                                           {"pan", read_pan_step},
                                                           {"zoom", read_zoom_step},
                                                           {"frames", read_frames_step},
                                                           {"tour", read_tour_step},
                                                           {"settle", read_settle_step},
                                                           {"wait", read_wait_step},
                                                           {"screenshot", read_screenshot_step},
                                                           {"stats", read_stats_step},
                                                           {"expect", read_expect_step},
                                                           {"mode", read_mode_step},
                                                           {"scrub", read_scrub_step}});
    return steps;
}

}  // namespace scenery
