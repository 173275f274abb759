// Times the two sides of a ratio in turns, with no display, and prints the `spread_of` each in a JSON array.
//
//     shape_costs tours SCENE SCENE   the standard tour of each
//     shape_costs dabs SCENE          a move of the round eraser with its frame, and a plain frame

#include <fmt/ranges.h>

#include <array>
#include <cmath>
#include <cstdio>

#include "app/editor/editor.h"
#include "app/platform/headless_context.h"
#include "app/platform/offscreen.h"
#include "tests/bench/timing.h"

namespace scenery {
namespace {

using Sides = std::array<std::array<double, 3>, 2>;

View first_view(const Scene& scene) {
    View view{.width = 1920, .height = 1080};
    view.camera = scene.camera(view.width, view.height);
    return view;
}

/// A renderer and its picture, in the current context.
struct Canvas {
    Offscreen offscreen{HeadlessContext::loader()};
    Renderer renderer{HeadlessContext::loader()};

    void draw(const Scene& scene, const View& view) {
        offscreen.draw(renderer, scene, view, Pacing::settled);
        offscreen.gl().Finish();
    }
};

struct Tour {
    static constexpr int frames = 60;

    explicit Tour(const std::filesystem::path& file) : scene(Scene::load(file)) {
        for (int frame = 0; frame < frames; ++frame) draw(frame);
    }

    void draw(int frame) {
        View view = start;
        view.camera = tour_camera(start.camera, frame, frames);
        canvas.draw(scene, view);
    }

    Scene scene;
    View start = first_view(scene);
    Canvas canvas;
    std::vector<double> times;
};

Sides time_tours(const std::filesystem::path& first_file, const std::filesystem::path& second_file) {
    constexpr int frames_a_turn = 6;
    std::array tours{Tour(first_file), Tour(second_file)};
    for (int first = 0; first < Tour::frames; first += frames_a_turn) {
        for (Tour& tour : tours) {
            for (int frame = first; frame < first + frames_a_turn; ++frame)
                tour.times.push_back(milliseconds_of([&] { tour.draw(frame); }));
        }
    }
    return {spread_of(tours[0].times), spread_of(tours[1].times)};
}

/// One stroke along a circle round the picture's middle, which ends before it meets itself.
Sides time_dabs(const std::filesystem::path& file) {
    constexpr int dabs = 120;
    constexpr double radius = 350;
    constexpr double spacing = 12;

    Scene scene = Scene::load(file);
    const View view = first_view(scene);
    Editor editor(std::move(scene), view);
    editor.set_tool(ToolKind::erase);
    editor.options.eraser = EraserShape::round;
    editor.options.brush_size = 40 / view.camera.zoom;
    bool cut = false;
    editor.session.on_edit = [&cut, watcher = editor.session.on_edit](const Edit& edit) {
        cut = true;
        if (watcher) watcher(edit);
    };
    Canvas canvas;
    const auto draw = [&] { canvas.draw(editor.session.scene(), editor.session.view); };
    const auto pointer_at = [&](int dab) {
        const double angle = dab * spacing / radius;
        return Pointer{glm::dvec2(editor.session.size()) / 2.0 +
                       radius * glm::dvec2(std::cos(angle), std::sin(angle))};
    };

    editor.press(Button::left, pointer_at(0));
    draw();
    std::vector<double> dabbing;
    std::vector<double> plain;
    for (int dab = 1; dab <= dabs; ++dab) {
        cut = false;
        dabbing.push_back(milliseconds_of([&] {
            editor.move(pointer_at(dab));
            std::ignore = editor.overlay();
            draw();
        }));
        if (!cut) throw Error(file.string(), "", fmt::format("dab {} cut nothing", dab));
        plain.push_back(milliseconds_of(draw));
    }
    return {spread_of(dabbing), spread_of(plain)};
}

}  // namespace
}  // namespace scenery

int main(int count, char** arguments) try {
    using namespace scenery;
    const bool tours = count == 4 && std::string_view(arguments[1]) == "tours";
    const bool dabs = count == 3 && std::string_view(arguments[1]) == "dabs";
    if (!tours && !dabs) throw Error("", "", "usage: shape_costs tours SCENE SCENE | dabs SCENE");
    const HeadlessContext context;
    const Sides sides = tours ? time_tours(arguments[2], arguments[3]) : time_dabs(arguments[2]);
    fmt::print("{}\n", sides);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
