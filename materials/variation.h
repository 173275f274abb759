#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>

// How `vary` moves pieces of a period about. shaders/variation.glsl does the same to a baked texture, and the
// two must agree.

namespace scenery {

/// A varied pattern comes round again after this many periods, across and down. With more, a float could not
/// tell its texels apart.
inline constexpr int varied_periods = 64;

inline constexpr std::array<float, 1> stacked_rows{0};

/// Of artwork whose cells end in joints, so that any cell can lie beside any other.
struct Bond {
    /// How far right each row lies, in whole world units, from 0: one or two in turn, or else one for every
    /// row. Empty if there are no joints.
    std::span<const float> row_shifts;
    /// Varied rows take the first two shifts in turn, and lie up to this much further either way, so that
    /// their joints form no columns.
    int stray = 0;

    [[nodiscard]] bool has_joints() const { return !row_shifts.empty(); }
    [[nodiscard]] float shift_of(std::size_t row) const { return row_shifts[row % row_shifts.size()]; }
};

/// What a cell of a varied pattern shows.
struct CellSource {
    glm::ivec2 cell{0};  ///< Of the period.
    float shift = 0;     ///< World units right of where that would be drawn in this cell's place.
};

/// Each cell takes any of the period's `cells`.
[[nodiscard]] CellSource shuffled_cell(glm::vec<2, std::int64_t> place, glm::ivec2 cells, const Bond& bond);

/// By how many of a period's `motifs` a band is moved.
[[nodiscard]] glm::ivec2 move_of_band(int band, glm::ivec2 motifs);

/// The pattern is cut into wavy bands, and each is moved by whole motifs of `motif_cells` cells a side.
[[nodiscard]] CellSource banded_cell(glm::vec<2, std::int64_t> place, glm::ivec2 cells, int motif_cells);

}  // namespace scenery
