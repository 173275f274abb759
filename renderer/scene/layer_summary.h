#pragma once

#include <scenery/error.h>

#include <filesystem>
#include <string>
#include <vector>

namespace scenery {

/// Something wrong with a file that a layer uses. The layer still loads, and shows a marker.
struct LayerProblem {
    std::string key;      ///< The layer's key that names the file, such as "image".
    std::string message;  ///< Names that file, the place in it and the cause.
    Severity severity = Severity::error;
};

/// What the rest of the program asks of a layer, whatever its type. Cheap enough to make every frame.
struct LayerSummary {
    std::vector<std::filesystem::path> files;  ///< Absolute; to watch, whether or not they exist.
    std::vector<LayerProblem> problems;
    std::vector<std::string> inner_layers;  ///< The names that `View::hidden_layers` can reach.
    bool animated = false;                  ///< Its picture changes with time.
};

}  // namespace scenery
