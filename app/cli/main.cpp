#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <functional>

#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/report.h"
#include "app/platform/console.h"
#include "app/platform/free_memory.h"
#include "app/platform/process.h"
#include "app/platform/stop_signals.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

constexpr const char* file_help =
    "A .scene, SVG, Tiled map or world, LDtk project, elevation raster or .terrain file";

/// An option whose text `read` takes in. Its `UsageError` gains the option's name.
CLI::Option* add_value(CLI::App& app, const std::string& name, const std::string& type,
                       const std::string& help, const std::function<void(const std::string&)>& read) {
    const auto read_named = [=](const std::string& text) {
        try {
            read(text);
        } catch (const UsageError& error) {
            throw UsageError(name + ": " + error.what());
        }
    };
    return app.add_option_function<std::string>(name, read_named, help)->type_name(type);
}

CLI::Option* add_path(CLI::App& app, const std::string& name, std::filesystem::path& path,
                      const std::string& help) {
    return add_value(app, name, name.starts_with('-') ? "FILE" : "", help,
                     [&path](const std::string& text) { path = text; });
}

CLI::Option* add_device(CLI::App& app, std::string& device) {
    return app
        .add_option("--device", device, "What draws: a number or part of a name from `scenery devices` (0)")
        ->type_name("DEVICE");
}

void add_view_options(CLI::App& app, ViewOptions& view) {
    const auto add = [&](const char* name, const char* type, const char* help,
                         const std::function<void(const std::string&)>& read) {
        return add_value(app, name, type, help, read)->group("View");
    };
    const auto flag = [&](const char* name, bool& value, const char* help) {
        return app.add_flag(name, value, help)->group("View");
    };
    constexpr double mib = 1 << 20;

    auto* size = add("--size", "WxH", "Pixels (1280x720)", [&](auto& text) { view.size = parse_size(text); });
    auto* center = add("--center", "X,Y", "The world point in the middle",
                       [&](auto& text) { view.center = parse_point(text); });
    add("--zoom", "Z", "Pixels a world unit",
        [&](auto& text) { view.zoom = parse_number(text, Camera::min_zoom, Camera::max_zoom); });
    auto* fit = flag("--fit", view.fit, "Show all visible layers");
    auto* region =
        add("--region", "X,Y,W,H", "Show this world rectangle; the picture is its size times the zoom (1)",
            [&](auto& text) { view.region = parse_region(text); });
    region->excludes(size, center, fit);
    add("--time", "T", "Seconds, for scrolling and animation (0)",
        [&](auto& text) { view.time = parse_number(text, -max_seconds, max_seconds); });
    add("--clear", "COLOR", "The background, such as '#00000000' for none",
        [&](auto& text) { view.clear = parse_color_option(text); });
    app.add_option("--hide-layer", view.hidden_layers, "Leave out a layer, also inside a map; repeatable")
        ->type_name("NAME")
        ->allow_extra_args(false)
        ->group("View");
    flag("--no-parallax", view.no_parallax, "Draw every layer at parallax 1");
    flag("--direct", view.direct, "Draw vector artwork, with no cache");
    add("--antialias", "on|off", "Smooth edges (as the scene says)",
        [&](auto& text) { view.antialias = parse_switch(text); });
    add("--sharp", "on|off", "Sharp finishes when magnified (as the scene says)",
        [&](auto& text) { view.sharp = parse_switch(text); });
    add("--budget-mib", "N", "The cap on baked styles (the scene's, or 64)",
        [&](auto& text) { view.budget.bytes = static_cast<std::size_t>(parse_number(text, 0, mib) * mib); });
    add("--over-budget", "HOW", "For styles that do not fit: base-color or coarse (the scene's)",
        [&](auto& text) { view.budget.over_budget = parse_over_budget(text); });
    add("--pictures-mib", "N", "The cap on kept pictures (256); with 0 every frame is drawn afresh",
        [&](auto& text) {
            view.budget.pictures_bytes = static_cast<std::size_t>(parse_number(text, 0, mib) * mib);
        });
    flag("--split-quads", view.budget.split_quads, "Cut fragments into many quads: faster with no GPU");
    add_path(app, "--stats", view.stats_file, "Write the counters as JSON")->group("View");
}

class CommandLine {
public:
    CommandLine() {
        describe(app_, "scenery content/stages/fps.scene");
        app_.require_subcommand(0, 1);
        app_.allow_windows_style_options(false);
        add_path(app_, "FILE", window_.file,
                 std::string(file_help) + " to open in the window (the bundled stage)");
        add_view_options(app_, view_);
        add_render();
        add_replay();
        add_check();
        add_bench();
        add_material();
        add_colliders();
        add_export();
        add_terrain();
        add_command(app_, "devices", "List what can draw with no display, for --device", "scenery devices",
                    devices_);
    }

    int execute(int count, char** arguments) {
        try {
            app_.parse(count, arguments);
        } catch (const CLI::Success& done) {
            return app_.exit(done);
        } catch (const CLI::ParseError& error) {
            throw UsageError(error.what());
        }
        if (view_.region) view_.size = size_of_region(*view_.region, view_.zoom.value_or(1));
        window_.view = render_.view = replay_.view = bench_.view = view_;
        return chosen_();
    }

private:
    static void describe(CLI::App& app, const std::string& example) {
        app.set_version_flag("--version", "scenery " SCENERY_VERSION, "Print the version and exit");
        app.footer("Example:\n  " + example);
    }

    template <typename Command>
    CLI::App& add_command(CLI::App& parent, const std::string& name, const std::string& help,
                          const std::string& example, const Command& command) {
        CLI::App& app = *parent.add_subcommand(name, help);
        describe(app, example);
        app.callback([this, &command] { chosen_ = [&command] { return run(command); }; });
        return app;
    }

    void add_render() {
        CLI::App& app = add_command(app_, "render", "Draw a picture, or a film of the shots, with no display",
                                    "scenery render fps.scene -o street.png --fit\n"
                                    "  scenery render evening.scene -o evening.mp4 --size 1920x1080\n"
                                    "  scenery render evening.scene --frames 0:90 --fps 30 -o f%04d.png",
                                    render_);
        add_path(app, "FILE", render_.file, file_help)->required();
        app.add_option("-o,--output", render_.output,
                       "A .png, .jpg or .webp, with %d or %04d in it for --frames; or a .mp4, .webm or .gif")
            ->type_name("FILE")
            ->required();
        add_value(app, "--frames", "A:B", "Draw frames A to B - 1 of the shots",
                  [this](auto& text) { render_.frames = parse_frame_range(text); });
        add_value(app, "--fps", "N", "Frames a second (30)",
                  [this](auto& text) { render_.fps = parse_number(text, 0.001, 100'000); });
        app.add_flag("--no-shots", render_.no_shots, "Hold the camera, whatever the shots say");
        app.add_option("--only", render_.only, "Draw just the item of this id; repeatable")
            ->type_name("ID")
            ->allow_extra_args(false);
        auto* grid = add_value(app, "--grid", "UNITS", "Draw grid lines this far apart", [this](auto& text) {
            render_.grid.cell = parse_number(text, min_grid, max_grid);
        });
        add_value(app, "--grid-color", "COLOR", "Their colour ('#00000080')", [this](auto& text) {
            render_.grid.color = parse_color_option(text);
        })->needs(grid);
        add_value(app, "--dpi", "N", "Note in a PNG or JPEG that it prints at N pixels an inch",
                  [this](auto& text) { render_.dpi = parse_count(text, max_dpi); });
        app.add_flag("--allow-broken", render_.allow_broken,
                     "Mark what is missing or broken, warn, and exit 0");
        add_device(app, render_.device);
        add_view_options(app, view_);
    }

    void add_replay() {
        CLI::App& app = add_command(app_, "replay", "Run a script of camera, editing and stats steps",
                                    "scenery replay fps.scene steps.json", replay_);
        add_path(app, "FILE", replay_.file, file_help)->required();
        add_path(app, "SCRIPT", replay_.script,
                 R"(A JSON array of steps, such as [{"do": "settle"}, {"do": "stats"}])")
            ->required();
        auto* window = app.add_flag("--window", replay_.window, "Run it in the window");
        add_device(app, replay_.device)->excludes(window);
        add_view_options(app, view_);
    }

    void add_check() {
        CLI::App& app = add_command(app_, "check", "Report every error and warning; needs no OpenGL",
                                    "scenery check fps.scene level.tmx", check_);
        app.add_option_function<std::vector<std::string>>(
               "FILE", [this](const auto& names) { check_.files.assign(names.begin(), names.end()); },
               file_help)
            ->type_name("")
            ->required();
    }

    void add_bench() {
        CLI::App& app = add_command(app_, "bench", "Time a tour of the scene, and print JSON",
                                    "scenery bench fps.scene --size 1920x1080", bench_);
        add_path(app, "FILE", bench_.file, file_help)->required();
        add_value(app, "--frames", "N", "Frames in the tour (240)",
                  [this](auto& text) { bench_.frames = parse_count(text, 1'000'000); });
        add_value(
            app, "--tour", "NAME",
            "standard; pan; edit, which drags the item in the middle; or hover, which zooms out by up to 6%",
            [this](auto& text) { bench_.tour = parse_tour(text); });
        app.add_flag("--cold", bench_.cold, "Time the first pass, with nothing built");
        auto* window =
            app.add_flag("--window", bench_.window, "Draw in a window, with no vsync and no panels");
        add_device(app, bench_.device)->excludes(window);
        app.add_flag("--erase", bench_.erase, "Also time eraser strokes with their frames");
        add_view_options(app, view_);
    }

    void add_material() {
        CLI::App& app = add_command(app_, "material", "Write one period of a finish, as it is baked",
                                    "scenery material brick --tint '#c9a27a' -o brick.png", material_);
        app.add_option("FINISH", material_.finish,
                       "brick, wood, grass, carpet, concrete, stone, cobble, roof, tile, plaster, metal, "
                       "soil, sand, water or leaves")
            ->type_name("")
            ->required();
        add_path(app, "-o,--output", material_.output, "A .png, .jpg or .webp")->required();
        add_path(app, "--scene", material_.scene, "A scene, for one of its own finishes");
        add_value(app, "--tint", "COLOR", "Its main colour (the finish's own)",
                  [this](auto& text) { material_.tint = parse_color_option(text); });
        add_value(app, "--kind", "KIND", "wall or background (the finish's own)",
                  [this](auto& text) { material_.kind = parse_kind(text); });
        add_device(app, material_.device);
    }

    void add_colliders() {
        CLI::App& app =
            add_command(app_, "colliders", "Print the items' and tile maps' static bodies as JSON",
                        "scenery colliders level.tmx", colliders_);
        add_path(app, "FILE", colliders_.file, file_help)->required();
        ColliderOptions& options = colliders_.options;
        app.add_flag("--convex", options.convex, "Give polygons as convex pieces of at most 8 points");
        app.add_flag("--chains", options.chains,
                     "Give what is solid as chains, with no edges where shapes abut");
        app.add_option("--objects", options.objects, "Add the shapes of a map's object layer; repeatable")
            ->type_name("NAME")
            ->allow_extra_args(false);
        add_value(app, "--tolerance", "UNITS", "How far an edge may be from its curve (default 0.1)",
                  [&](auto& text) { options.tolerance = parse_number(text, 1e-6, 1e6); });
    }

    void add_export() {
        CLI::App& app = add_command(app_, "export", "Write a Tiled map or a Godot scene",
                                    "scenery export hills.scene -o hills.tscn --godot 3", export_);
        add_path(app, "FILE", export_.file, file_help)->required();
        add_path(app, "-o,--output", export_.request.file,
                 "A .tmx, .tmj or .tscn; its pictures go in a folder beside it")
            ->required();
        add_value(app, "--godot", "3|4", "The version of Godot that a .tscn is for (4)", [this](auto& text) {
            export_.request.godot = parse_godot_version(text);
            export_.names_godot = true;
        });
        add_value(app, "--scale", "S", "Pixels a unit of what is rasterised (1, or less where that is vast)",
                  [this](auto& text) {
                      export_.request.scale = parse_number(text, Camera::min_zoom, Camera::max_zoom);
                  });
        add_device(app, export_.device);
    }

    void add_terrain() {
        const std::string bake_example =
            "scenery terrain bake heights.tif --photo photo.png -o ground.terrain";
        CLI::App& terrain = *app_.add_subcommand("terrain", "Bake an elevation raster, or query a baked one")
                                 ->require_subcommand(1);
        describe(terrain, bake_example);

        CLI::App& bake = add_command(terrain, "bake", "Bake an elevation raster into a .terrain file",
                                     bake_example, bake_);
        add_path(bake, "HEIGHTS", bake_.heights, "A GeoTIFF, .asc, .hgt, .r16 or grey PNG")->required();
        add_path(bake, "-o,--output", bake_.output, "The .terrain file")->required();
        add_path(bake, "--photo", bake_.photo, "A photograph of the same ground, at any resolution");
        add_value(bake, "--metres-per-pixel", "M", "The spacing of the heights (the raster's own, or 1)",
                  [this](auto& text) { bake_.metres_per_pixel = parse_number(text, min_scale, max_scale); });
        add_value(bake, "--height-scale", "S", "Metres per stored value (the raster's own, or 1)",
                  [this](auto& text) { bake_.height_scale = parse_number(text, -max_scale, max_scale); });

        CLI::App& height =
            add_command(terrain, "height", "Read X Y in metres a line, and print a height a line",
                        "echo 120 80 | scenery terrain height ground.terrain", height_);
        add_path(height, "FILE", height_.file, "A .terrain file")->required();
        add_value(height, "--pool-tiles", "N", "Tiles kept in memory (2048)",
                  [this](auto& text) { height_.pool_tiles = parse_count(text, 1 << 24); });
        height.add_flag("--near", height_.near, "Answer from what is in memory, and never read a tile");
    }

    CLI::App app_{"Scenery: a renderer and editor for 2D scenery of any size.", "scenery"};
    ViewOptions view_;
    WindowCommand window_;
    RenderCommand render_;
    ReplayCommand replay_;
    CheckCommand check_;
    BenchCommand bench_;
    MaterialCommand material_;
    CollidersCommand colliders_;
    ExportCommand export_;
    DevicesCommand devices_;
    TerrainBakeCommand bake_;
    TerrainHeightCommand height_;
    std::function<int()> chosen_ = [this] { return run(window_); };
};

int fail(int status, const char* message, const char* advice = "") {
    show_fatal_error(fmt::format("{}\n{}", message, advice));
    return status;
}

}  // namespace
}  // namespace scenery

int main(int count, char** arguments) {
    try {
        scenery::share_one_heap();
        scenery::prepare_process();
        scenery::prepare_console();
        scenery::handle_stop_signals();
        const int status = scenery::CommandLine().execute(count, arguments);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            return scenery::fail(1, "cannot write to standard output");
        return status;
    } catch (const scenery::UsageError& error) {
        return scenery::fail(2, error.what(), "Run with --help for the options.\n");
    } catch (const std::bad_alloc&) {
        return scenery::fail(1, "out of memory");
    } catch (const std::exception& error) {
        return scenery::fail(1, error.what());
    }
}
