#pragma once

#include <cstddef>
#include <cstdint>

// What a tile map may not go past. docs/tile-maps.md lists these.

namespace scenery {

/// In all the layers of a map, a chunk that holds any tile counting as full.
inline constexpr std::int64_t max_map_cells = std::int64_t{1} << 27;
/// Empty ones too, as they still have to be read.
inline constexpr std::int64_t max_declared_cells = std::int64_t{1} << 29;
inline constexpr std::size_t max_map_layers = 100'000;
/// Objects, tile collision shapes, polygon points, properties, animation frames and LDtk tiles, together.
inline constexpr std::int64_t max_map_items = 4'000'000;
inline constexpr std::size_t max_map_tiles = 1'000'000;
inline constexpr std::size_t max_map_files = 20'000;
inline constexpr std::size_t max_world_maps = 100'000;
/// Painted, over all layers, to make an image of a map.
inline constexpr std::int64_t max_map_painted_pixels = std::int64_t{1} << 29;
inline constexpr std::int64_t max_map_image_pixels = std::int64_t{1} << 28;
inline constexpr std::size_t max_bodies = 4'000'000;
/// Pixels: offsets, and the positions and sizes of objects.
inline constexpr double max_map_coordinate = 1e9;

}  // namespace scenery
