#include "renderer/terrain/tile.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace scenery {
namespace {

constexpr int level_ground_byte = 127;
constexpr double height_steps = 65'535;

/// To nearest, for values from 0 up. Much quicker than `std::lround`, which is not inlined.
int round_unsigned(double value) {
    return static_cast<int>(value * 2 + 1) / 2;
}

using Window = std::array<std::array<double, 3>, 3>;

void fill_gaps(Window& w) {
    const double centre = w[1][1];
    const auto mirror = [&](double& one, double& other) {
        if (std::isnan(one)) one = std::isnan(other) ? centre : 2 * centre - other;
        if (std::isnan(other)) other = 2 * centre - one;
    };
    mirror(w[1][0], w[1][2]);
    mirror(w[0][1], w[2][1]);
    for (const int y : {0, 2}) {
        for (const int x : {0, 2}) {
            if (std::isnan(w[y][x])) w[y][x] = w[y][1] + w[1][x] - centre;
        }
    }
}

/// Eight times the rise from one sample to the next.
inline glm::dvec2 horn_rise(const double* above, const double* row, const double* below) {
    return {(above[2] + 2 * row[2] + below[2]) - (above[0] + 2 * row[0] + below[0]),
            (below[0] + 2 * below[1] + below[2]) - (above[0] + 2 * above[1] + above[2])};
}

glm::dvec2 horn_rise_beside_gap(const TileSurroundings& heights, int x, int y) {
    Window window;
    for (int row = 0; row < 3; ++row) std::copy_n(&heights[y + row][x], 3, window[row].begin());
    fill_gaps(window);
    return horn_rise(window[0].data(), window[1].data(), window[2].data());
}

/// Merges the 2 x 2 samples from `first` on into sample `target`, and returns their mean height. Halves are
/// rounded up or down by `parity`, so that no level is biased.
double merge_samples(const GroundTile& from, int first, int parity, GroundTile& into, int target) {
    int count = 0;
    int height = 0;
    glm::ivec2 normal{0};
    glm::ivec3 color{0};
    for (const int sample : {first, first + 1, first + tile_side, first + tile_side + 1}) {
        if (from.is_hole(sample)) continue;
        ++count;
        height += from.heights[sample];
        normal += glm::ivec2(from.normals[sample] & 0xff, from.normals[sample] >> 8);
        if (!from.photo.empty())
            color += glm::ivec3(from.photo[sample][0], from.photo[sample][1], from.photo[sample][2]);
    }
    if (count == 0) return no_height;
    const auto mean = [&](int sum) {
        return static_cast<std::uint8_t>(count == 4 ? (sum + 1 + parity) / 4 : (sum + count / 2) / count);
    };
    into.normals[target] = static_cast<NormalCode>(mean(normal.x) | mean(normal.y) << 8);
    if (!into.photo.empty()) into.photo[target] = {mean(color.x), mean(color.y), mean(color.z)};
    return from.lowest + from.step * height / count;
}

}  // namespace

NormalCode encode_normal(glm::dvec2 slope) {
    const double scale = level_ground_byte / (std::abs(slope.x) + std::abs(slope.y) + 1);
    const int u = round_unsigned(level_ground_byte - (slope.x + slope.y) * scale);
    const int v = round_unsigned(level_ground_byte - (slope.x - slope.y) * scale);
    return static_cast<NormalCode>(u | v << 8);
}

glm::dvec3 decode_normal(NormalCode code) {
    const int u = (code & 0xff) - level_ground_byte;
    const int v = (code >> 8) - level_ground_byte;
    return glm::normalize(
        glm::dvec3(u + v, u - v, 2 * level_ground_byte - std::abs(u + v) - std::abs(u - v)));
}

void quantise_heights(double* heights, std::ptrdiff_t stride, GroundTile& tile) {
    double lowest = max_height;
    double highest = -max_height;
    for (int y = 0; y < tile_side; ++y) {
        for (int x = 0; x < tile_side; ++x) {
            // In this order of arguments, a hole loses both comparisons.
            lowest = std::min(lowest, heights[y * stride + x]);
            highest = std::max(highest, heights[y * stride + x]);
        }
    }
    constexpr double least_span = 1e-12;
    const double step = highest - lowest > least_span ? (highest - lowest) / height_steps : 0;
    const double steps_a_metre = step > 0 ? 1 / step : 0;
    tile.lowest = lowest <= highest ? lowest : 0;
    tile.step = step;
    for (int y = 0; y < tile_side; ++y) {
        for (int x = 0; x < tile_side; ++x) {
            double& height = heights[y * stride + x];
            if (std::isnan(height)) continue;
            const auto code = static_cast<std::uint16_t>(round_unsigned((height - lowest) * steps_a_metre));
            tile.heights[y * tile_side + x] = code;
            height = lowest + step * code;
        }
    }
}

void compute_normals(const TileSurroundings& heights, glm::dvec2 spacing, GroundTile& tile) {
    const glm::dvec2 to_slope = 1.0 / (8.0 * spacing);
    for (int y = 0; y < tile_side; ++y) {
        for (int x = 0; x < tile_side; ++x) {
            NormalCode& normal = tile.normals[y * tile_side + x];
            normal = hole_code;
            if (std::isnan(heights[y + 1][x + 1])) continue;
            glm::dvec2 rise = horn_rise(&heights[y][x], &heights[y + 1][x], &heights[y + 2][x]);
            if (std::isnan(rise.x + rise.y)) rise = horn_rise_beside_gap(heights, x, y);
            normal = encode_normal(rise * to_slope);
        }
    }
}

GroundTile merge_tiles(const std::array<const GroundTile*, 4>& quarters) {
    constexpr int half = tile_side / 2;
    GroundTile merged;
    merged.normals.fill(hole_code);
    merged.photo.resize(quarters[0]->photo.size());
    std::array<double, tile_samples> heights;
    heights.fill(no_height);
    for (int quarter = 0; quarter < 4; ++quarter) {
        if (!quarters[quarter]) continue;
        const int corner = quarter / 2 * half * tile_side + quarter % 2 * half;
        for (int y = 0; y < half; ++y) {
            for (int x = 0; x < half; ++x) {
                const int offset = y * tile_side + x;
                heights[corner + offset] =
                    merge_samples(*quarters[quarter], 2 * offset, (x ^ y) & 1, merged, corner + offset);
            }
        }
    }
    quantise_heights(heights.data(), tile_side, merged);
    return merged;
}

}  // namespace scenery
