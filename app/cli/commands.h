#pragma once

#include <scenery/colliders.h>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/view_options.h"
#include "app/export/export.h"
#include "app/export/rendering/render_order.h"

// Each command returns its exit status, or throws `Error` for status 1.

namespace scenery {

struct WindowCommand {
    std::filesystem::path file;  ///< Empty for the bundled stage.
    ViewOptions view;
};

struct RenderCommand {
    std::filesystem::path file;
    std::string output;  ///< With `frames`, a pattern or a film's name.
    std::optional<FrameRange> frames;
    std::optional<double> fps;
    bool no_shots = false;
    std::vector<std::string> only;
    GridLines grid;
    int dpi = 0;
    bool allow_broken = false;
    std::string device;  ///< As `choose_device` takes it; empty for the first.
    ViewOptions view;
};

struct ReplayCommand {
    std::filesystem::path file;
    std::filesystem::path script;
    bool window = false;
    std::string device;
    ViewOptions view;
};

struct CheckCommand {
    std::vector<std::filesystem::path> files;
};

enum class Tour : std::uint8_t { standard, pan, edit, hover };

struct BenchCommand {
    std::filesystem::path file;
    int frames = 240;
    Tour tour = Tour::standard;
    bool cold = false;
    bool window = false;
    std::string device;
    bool erase = false;
    ViewOptions view;
};

struct MaterialCommand {
    std::string finish;
    std::filesystem::path output;
    std::optional<Color> tint;
    std::optional<Kind> kind;
    std::filesystem::path scene;  ///< Whose own finishes it may be; empty for none.
    std::string device;
};

struct CollidersCommand {
    std::filesystem::path file;
    ColliderOptions options;
};

struct ExportCommand {
    std::filesystem::path file;
    ExportRequest request;
    bool names_godot = false;  ///< `--godot` was given.
    std::string device;
};

struct DevicesCommand {};

struct TerrainBakeCommand {
    std::filesystem::path heights;
    std::filesystem::path output;
    std::filesystem::path photo;  ///< Empty for none.
    std::optional<double> metres_per_pixel;
    std::optional<double> height_scale;
};

struct TerrainHeightCommand {
    std::filesystem::path file;
    std::optional<int> pool_tiles;
    bool near = false;
};

int run(const WindowCommand& command);
int run(const RenderCommand& command);
int run(const ReplayCommand& command);
int run(const CheckCommand& command);
int run(const BenchCommand& command);
int run(const MaterialCommand& command);
int run(const CollidersCommand& command);
int run(const ExportCommand& command);
int run(const DevicesCommand& command);
int run(const TerrainBakeCommand& command);
int run(const TerrainHeightCommand& command);

}  // namespace scenery
