#pragma once

#include "renderer/formats/tiled/node.h"
#include "renderer/formats/tiles/map_builder.h"

namespace scenery {

/// Throws `Error` for a fault in the map's own file. Faults in the files that it uses are noted as its
/// faults.
void read_tiled_map(const TiledFile& file, MapBuilder& builder);

/// In pixels, as its header says; nothing if that is none.
[[nodiscard]] std::optional<glm::dvec2> tiled_map_size(const TiledNode& map);

}  // namespace scenery
