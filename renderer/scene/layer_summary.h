#pragma once

#include <scenery/error.h>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace scenery {

/// Something wrong with a file that a layer uses. The layer still loads, and shows a marker.
struct LayerProblem {
    std::string key;      ///< The layer's key that names the file, such as "image".
    std::string message;  ///< Names that file, the place in it and the cause.
    Severity severity = Severity::error;
    bool loses_data =
        false;  ///< A warning that a file could not be read, which leaves no gap in the picture.

    /// As a warning, for when nothing that is shown is the worse for it.
    [[nodiscard]] LayerProblem harmless() const {
        if (severity == Severity::warning) return *this;
        return {key, message + "; nothing that is shown needs it", Severity::warning};
    }
};

/// Which parts of a scene have to be whole. What is broken elsewhere is only a warning.
struct Demand {
    std::span<const std::string> hidden_layers;  ///< As in `View`.
    bool hidden_too = false;    ///< Tile layers that are not shown, which colliders come from.
    bool whole_worlds = false;  ///< Reads every map of a world.
};

/// What the rest of the program asks of a layer, whatever its type. Cheap enough to make every frame.
struct LayerSummary {
    std::vector<std::filesystem::path> files;  ///< Absolute; to watch, whether or not they exist.
    std::vector<LayerProblem> problems;
    std::vector<std::string> inner_layers;  ///< The names that `View::hidden_layers` can reach.
    bool animated = false;                  ///< Its picture changes with time.
};

}  // namespace scenery
