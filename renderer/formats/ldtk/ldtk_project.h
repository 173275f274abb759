#pragma once

#include "renderer/formats/json_node.h"
#include "renderer/formats/tiles/map_builder.h"

namespace scenery {

[[nodiscard]] bool is_ldtk_project(const JsonNode& root);

/// Throws `Error` for a fault in the project's own file. Faults in the files that it uses are noted as
/// problems.
void read_ldtk_project(const JsonNode& root, const std::filesystem::path& file, MapBuilder& builder);

}  // namespace scenery
