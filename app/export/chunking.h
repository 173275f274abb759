#pragma once

#include <optional>
#include <span>
#include <vector>

#include "renderer/geometry/rect.h"

namespace scenery {

inline constexpr int raster_chunk_side = 1024;

/// The pixels that some areas touch, cut along a grid.
struct Chunking {
    double scale = 1;          ///< Pixels a unit.
    std::vector<Rect> chunks;  ///< In whole pixels, row by row.
    double pixels = 0;         ///< What they cost: a chunk never counts as less than a small one.
};

/// Nothing if that comes to more than `most_pixels`, which it finds out without walking them all.
[[nodiscard]] std::optional<Chunking> cut_into_chunks(std::span<const Rect> areas, double scale,
                                                      double most_pixels);

}  // namespace scenery
