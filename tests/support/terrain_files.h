#pragma once

#include <algorithm>
#include <cmath>
#include <string>

#include "renderer/terrain/bake.h"

namespace scenery {

/// The bytes of a terrain file. `height_of(column, row)` gives its heights, and its photograph, if it has
/// one, is (column, row, 7) modulo 256.
template <typename HeightOf>
std::string baked_terrain(const TerrainShape& shape, const HeightOf& height_of) {
    std::string bytes(terrain_file_bytes(shape), '\0');
    TileFileWriter writer(shape, {1, 2}, [&](std::uint64_t offset, const void* from, std::size_t count) {
        std::copy_n(static_cast<const char*>(from), count, &bytes[offset]);
    });
    int height_row = 0;
    int photo_row = 0;
    const BakeRows rows{
        [&](std::span<double> row) {
            for (int x = 0; x < shape.samples.x; ++x) row[x] = height_of(x, height_row);
            ++height_row;
        },
        [&](std::span<Rgb> row) {
            for (int x = 0; x < shape.samples.x; ++x)
                row[x] = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(photo_row), 7};
            ++photo_row;
        },
    };
    bake_tiles(rows, writer, [](int, int) {});
    return bytes;
}

inline double rolling_hills(int x, int y) {
    return 100 + 60 * std::sin(x / 37.0) * std::cos(y / 29.0) + 2 * std::sin(x / 2.3 + y / 3.1);
}

}  // namespace scenery
