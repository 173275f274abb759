#pragma once

#include <scenery/renderer.h>

#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "app/editor/budget_flags.h"

namespace scenery {

/// The options of every command that draws.
struct ViewOptions {
    std::optional<glm::ivec2> size;  ///< With `region`, already worked out from it.
    std::optional<Vec2> center;
    std::optional<double> zoom;
    bool fit = false;
    std::optional<Box> region;
    std::optional<double> time;
    std::optional<Color> clear;
    std::vector<std::string> hidden_layers;
    bool no_parallax = false;
    bool direct = false;
    std::optional<bool> antialias;
    std::optional<bool> sharp;
    BudgetFlags budget;
    std::filesystem::path stats_file;

    /// The view that these options ask for, at `size` or else 1280 x 720. Warns of a `--hide-layer` name
    /// that no layer has, and throws `Error` if `--stats` names one of the scene's files.
    [[nodiscard]] View view_of(const Scene& scene) const;

    /// Writes `--stats`, if it was given.
    void write_stats(const Stats& stats) const;
};

}  // namespace scenery
