#pragma once

#include <memory>

#include "renderer/formats/terrain_baker.h"
#include "renderer/terrain/ground.h"

namespace scenery {

/// Opens the bake of these inputs in the user's cache folder, first making it if there is no good one. Files
/// are named by their contents and appear whole, so any number of processes may share the folder. One in
/// which a damaged tile turns up later is removed.
[[nodiscard]] std::shared_ptr<Ground> open_cached_bake(const TerrainBaker& baker,
                                                       const BakeProgress& progress);

}  // namespace scenery
