#pragma once

#include <memory>

#include "renderer/formats/asset_cache.h"
#include "renderer/scene/tilemap_layer.h"
#include "renderer/scene/tiles/tile_map.h"

namespace scenery {

/// Whether the file's name, or else its content, says that it belongs to Tiled or LDtk.
[[nodiscard]] bool is_map_file(const std::filesystem::path& file, const FileSource& files = {});
/// Whether a `tileset` is Tiled's and not an image.
[[nodiscard]] bool is_tileset_file(const std::filesystem::path& file);

/// Reads a Tiled map or world, or an LDtk project. Throws `Error` if that file itself cannot be read.
[[nodiscard]] std::shared_ptr<TileMap> read_map_file(const std::filesystem::path& file, AssetCache& cache);
/// A Tiled map or an LDtk project. Any failure is among its problems.
[[nodiscard]] std::shared_ptr<TileMap> read_map(const std::filesystem::path& file, AssetCache& cache);

/// An imported map or world, or an inline layer's tiles with no layers yet. Any failure is among its
/// problems.
[[nodiscard]] std::shared_ptr<TileMap> read_source(const TilemapSource& source, AssetCache& cache);

}  // namespace scenery
