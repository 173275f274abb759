#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec3.hpp>
#include <limits>
#include <vector>

#include "renderer/terrain/shape.h"

namespace scenery {

/// Among plain heights, a sample with no data.
inline constexpr double no_height = std::numeric_limits<double>::quiet_NaN();

/// The upper half of an octahedron, turned by 45 degrees to fill the square: a byte for each diagonal, from
/// 0 to 254, so that level ground is exact.
using NormalCode = std::uint16_t;
inline constexpr NormalCode hole_code = 0xffff;

/// The slope is the rise per metre to the right and downwards.
[[nodiscard]] NormalCode encode_normal(glm::dvec2 slope);
/// Of length 1: x right, y down, z up from the ground.
[[nodiscard]] glm::dvec3 decode_normal(NormalCode code);

using Rgb = std::array<std::uint8_t, 3>;

/// 64 x 64 samples, row by row. Those past the terrain's edge are holes.
struct GroundTile {
    double lowest = 0;
    double step = 0;
    std::array<std::uint16_t, tile_samples> heights{};
    std::array<NormalCode, tile_samples> normals{};
    std::vector<Rgb> photo;  ///< Empty if there is none.

    [[nodiscard]] bool is_hole(int sample) const { return normals[sample] == hole_code; }
    [[nodiscard]] double height(int sample) const {
        return is_hole(sample) ? no_height : lowest + step * heights[sample];
    }
};

/// Where a level's sample lies in its tile.
[[nodiscard]] inline int index_in_tile(glm::ivec2 sample) {
    return sample.y % tile_side * tile_side + sample.x % tile_side;
}

/// Stores 64 rows of 64 heights, `stride` apart, in `tile`, and replaces each with what a reader will get.
void quantise_heights(double* heights, std::ptrdiff_t stride, GroundTile& tile);

/// The heights of a tile with one more sample all round.
using TileSurroundings = std::array<std::array<double, tile_side + 2>, tile_side + 2>;

/// By Horn's method. Beside a hole or the edge, the ground is taken to go on as it slopes.
void compute_normals(const TileSurroundings& heights, glm::dvec2 spacing, GroundTile& tile);

/// The tile of the next level: each sample the mean of four. `quarters` go row by row; all but the first may
/// be null.
[[nodiscard]] GroundTile merge_tiles(const std::array<const GroundTile*, 4>& quarters);

}  // namespace scenery
