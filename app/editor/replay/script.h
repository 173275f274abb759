#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "renderer/formats/json_node.h"

namespace scenery {

class Player;

/// A step that has been read and checked.
struct ReplayStep {
    JsonNode node;
    std::function<void(Player&)> run;
};

struct Script {
    std::unique_ptr<const JsonDocument> json;  ///< Holds the steps' nodes.
    std::vector<ReplayStep> steps;
    std::vector<Diagnostic> warnings;
};

/// Checks all that can be known without the scene, and throws the first `Error`. `name` is for messages.
[[nodiscard]] Script parse_script(std::string_view text, std::string name);
[[nodiscard]] Script load_script(const std::filesystem::path& file);

}  // namespace scenery
