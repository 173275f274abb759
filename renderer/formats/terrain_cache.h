#pragma once

#include <memory>

#include "renderer/formats/terrain_baker.h"
#include "renderer/scene/terrain_source.h"

namespace scenery {

/// Opens the bake of these inputs in the user's cache folder, first making it if there is no good one. Files
/// are named by their contents and appear whole, so any number of processes may share the folder.
[[nodiscard]] std::shared_ptr<Ground> open_cached_bake(const TerrainBaker& baker, Reuse reuse,
                                                       const BakeProgress& progress);

}  // namespace scenery
