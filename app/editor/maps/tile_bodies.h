#pragma once

#include <scenery/colliders.h>

#include <optional>
#include <span>

#include "app/editor/maps/map_commands.h"

// The bodies of tiles, which are the collision shapes of their tilesets, as in Tiled. `cells` hold the map's
// `TileCell`s, and empty ones are passed over.

namespace scenery {

/// Nothing if they differ.
[[nodiscard]] std::optional<BodyKind> body_of_tiles(const TileMap& map, std::span<const TileCell> cells);

/// A tile with no shapes gets one that fills it, and `none` takes them all away. One undo step a tileset.
void set_body_of_tiles(Session& session, TileTarget target, std::span<const TileCell> cells, BodyKind kind);

}  // namespace scenery
