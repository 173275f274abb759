#pragma once

#include <vector>

#include "renderer/scene/tilemap_layer.h"
#include "renderer/scene/tiles/tile_map.h"

namespace scenery {

/// What is wrong with an imported map. Something broken is an error only if `demand` needs a layer that uses
/// it.
[[nodiscard]] std::vector<LayerProblem> problems_of(const TileMap& map, const Demand& demand);

/// The same for any map of a scene's layer, and for the maps of a world.
[[nodiscard]] std::vector<LayerProblem> problems_of(const TilemapLayer& layer, const Demand& demand);

/// Why a cell of an inline layer shows no tile.
[[nodiscard]] std::string no_such_tile(TileCell value, const TileTable& tiles);

}  // namespace scenery
