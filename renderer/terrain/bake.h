#pragma once

#include <functional>
#include <span>

#include "renderer/terrain/tile_file.h"

namespace scenery {

/// Each call fills the next row, from the top. The two are called on other threads, and at the same time.
struct BakeRows {
    std::function<void(std::span<double>)> heights;  ///< Metres within `max_height`, or `no_height`.
    std::function<void(std::span<Rgb>)> photo;       ///< Only called if the shape has a photograph.
};

/// Told how many rows are done. To cancel the bake, it throws.
using BakeProgress = std::function<void(int rows_done, int rows)>;

/// Writes a whole terrain file, using all cores and holding only a few rows of tiles.
void bake_tiles(const BakeRows& rows, TileFileWriter& out, const BakeProgress& progress);

}  // namespace scenery
