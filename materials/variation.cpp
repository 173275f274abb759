#include "materials/variation.h"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace scenery {
namespace {

glm::ivec2 within_varied_period(glm::vec<2, std::int64_t> place, glm::ivec2 cells) {
    const glm::vec<2, std::int64_t> count = cells * varied_periods;
    return (place % count + count) % count;
}

std::uint32_t seed_of_row(std::uint32_t row) {
    return row * (row * 0x2d9b6e35 + 0x6b43a9b5);
}

/// Two numbers, each below its `limits`.
glm::ivec2 roll_for(std::uint32_t column, std::uint32_t seed, glm::uvec2 limits) {
    std::uint32_t bits = column * 0x2d9b6e35 + seed;
    bits = (bits ^ (bits >> 15)) * 0x5c6f2e97;
    return glm::uvec2((bits >> 6) & 8191, bits >> 19) * limits >> 13U;
}

/// Much like a sine, once a turn.
double swing(double turns) {
    const double phase = glm::fract(turns) * 2 - 1;
    return 4 * phase * (1 - std::abs(phase));
}

/// `place` is in varied periods. The slope leads out of a band within one period, across or down.
int band_at(glm::dvec2 place) {
    const double height = glm::dot(place, {64, 128}) + 0.7 * swing(place.y * 11) +
                          0.2 * swing(glm::dot(place, {71, -55})) +
                          0.07 * swing(glm::dot(place, {-189, 131}));
    return static_cast<int>(std::floor(height)) & (varied_periods - 1);
}

}  // namespace

CellSource shuffled_cell(glm::vec<2, std::int64_t> place, glm::ivec2 cells, const Bond& bond) {
    const glm::ivec2 own = within_varied_period(place, cells);
    const std::uint32_t seed = seed_of_row(own.y);
    const glm::ivec2 source = roll_for(own.x, seed, cells);
    const int strayed = static_cast<int>((seed >> 19) * 2 * bond.stray >> 13) - bond.stray;
    return {source, bond.shift_of(own.y % 2) + static_cast<float>(strayed) - bond.shift_of(source.y)};
}

glm::ivec2 move_of_band(int band, glm::ivec2 motifs) {
    return roll_for(band, seed_of_row(1), motifs);
}

CellSource banded_cell(glm::vec<2, std::int64_t> place, glm::ivec2 cells, int motif_cells) {
    const glm::ivec2 own = within_varied_period(place, cells);
    const int band = band_at((glm::dvec2(own) + 0.5) / glm::dvec2(cells * varied_periods));
    const glm::ivec2 motifs = move_of_band(band, cells / motif_cells);
    return {(own + motifs * motif_cells) % cells};
}

}  // namespace scenery
