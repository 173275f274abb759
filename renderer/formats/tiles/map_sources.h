#pragma once

#include <memory>

#include "renderer/scene/tilemap_layer.h"
#include "renderer/scene/tiles/tile_map.h"

namespace scenery {

/// Whether the file's name, or else its content, says that it belongs to Tiled or LDtk.
[[nodiscard]] bool is_map_file(const std::filesystem::path& file);
/// Whether a `tileset` is Tiled's and not an image.
[[nodiscard]] bool is_tileset_file(const std::filesystem::path& file);

/// Reads a Tiled map or an LDtk project. Throws `Error` if that file itself cannot be read.
[[nodiscard]] std::shared_ptr<TileMap> read_map_file(const std::filesystem::path& file);

/// An imported map, or an inline layer's tiles with no layers yet. Any failure is among its problems.
[[nodiscard]] std::shared_ptr<TileMap> read_source(const TilemapSource& source);

}  // namespace scenery
