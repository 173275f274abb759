#pragma once

#include "renderer/formats/scene_context.h"
#include "renderer/scene/tiles/tile_map.h"

// The `layers` of an inline tilemap layer in a `.scene` file.

namespace scenery {

void read_inline_layers(const JsonNode& node, ReadContext& context, TileMap& map);
void write_inline_layers(const TileMap& map, JsonWriter& out);

}  // namespace scenery
