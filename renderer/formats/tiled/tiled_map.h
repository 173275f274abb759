#pragma once

#include "renderer/formats/tiled/node.h"
#include "renderer/formats/tiles/map_builder.h"

namespace scenery {

/// Throws `Error` for a fault in the map's own file. Faults in the files that it uses are noted as problems.
void read_tiled_map(const TiledFile& file, MapBuilder& builder);

}  // namespace scenery
