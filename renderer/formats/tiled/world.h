#pragma once

#include <vector>

#include "renderer/formats/tiles/map_builder.h"
#include "renderer/scene/tiles/map_world.h"

namespace scenery {

/// Where a Tiled `.world` puts its maps. A map is opened only if the world does not say how large it is.
/// Throws `Error` for a fault in the world's own file.
[[nodiscard]] std::vector<MapWorld::Place> read_tiled_world(const std::filesystem::path& file,
                                                            MapBuilder& builder);

}  // namespace scenery
