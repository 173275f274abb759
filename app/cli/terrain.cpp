#include <fmt/core.h>
#include <scenery/terrain.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iostream>
#include <sstream>

#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "app/cli/report.h"
#include "renderer/base/text.h"
#include "renderer/formats/rasters/geo/sidecars.h"
#include "renderer/formats/terrain_baker.h"

namespace scenery {
namespace {

void bake_showing_progress(const TerrainBaker& baker, const std::filesystem::path& output) {
    ProgressBar bar("Baking");
    const BakeProgress progress = [&](int rows_done, int rows) { bar.show(rows_done, rows); };
    baker.bake(output, baker.identify(progress), progress);
}

std::optional<double> parse_metres(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    const bool is_number = error == std::errc{} && end == word.data() + word.size() && std::isfinite(value);
    return is_number ? std::optional(value) : std::nullopt;
}

/// Nothing for a blank line.
std::optional<Vec2> parse_point_line(std::string line, std::size_t number) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
    std::istringstream words(line);
    std::array<std::string, 3> word;
    if (!(words >> word[0])) return std::nullopt;
    words >> word[1] >> word[2];
    const std::optional<double> x = parse_metres(word[0]);
    const std::optional<double> y = parse_metres(word[1]);
    if (x && y && word[2].empty()) return Vec2{*x, *y};
    throw Error("standard input", fmt::format("line {}", number),
                fmt::format("expected X and Y in metres, {}found {}",
                            line.find(',') == std::string::npos ? "" : "with decimal points and no commas, ",
                            quoted_briefly(line)));
}

}  // namespace

int run(const TerrainBakeCommand& command) {
    refuse_to_overwrite(command.heights, command.output);
    refuse_to_overwrite(command.photo, command.output);
    for (const std::filesystem::path& sidecar : sidecars_of(command.heights))
        refuse_to_overwrite(sidecar, command.output);
    const TerrainBaker baker({.heights = command.heights,
                              .photo = command.photo,
                              .metres_per_pixel = command.metres_per_pixel,
                              .height_scale = command.height_scale});
    report_all(baker.warnings());
    bake_showing_progress(baker, command.output);
    return 0;
}

int run(const TerrainHeightCommand& command) {
    Terrain terrain = command.pool_tiles ? Terrain::open(command.file, std::max(*command.pool_tiles, 0))
                                         : Terrain::open(command.file);
    // Reading a line flushes the answers so far, so another program can ask one question at a time.
    std::string line;
    for (std::size_t number = 1; std::getline(std::cin, line); ++number) {
        const std::optional<Vec2> point = parse_point_line(line, number);
        if (!point) continue;
        const std::optional<double> height =
            command.near ? terrain.height_near(point->x, point->y) : terrain.height(point->x, point->y);
        std::cout << (height ? fmt::format("{}\n", *height) : "nan\n");
    }
    if (!std::cout.flush()) throw Error("standard output", "", "cannot write the heights");
    return 0;
}

}  // namespace scenery
