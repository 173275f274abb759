#pragma once

#include <cstdint>
#include <functional>
#include <glm/vec2.hpp>

#include "materials/art/canvas.h"
#include "materials/art/dice.h"
#include "materials/artwork.h"

namespace scenery::art {

/// One cell in one pass. It knows only its place within the period, so what it draws must repeat.
struct Cell {
    glm::ivec2 index;  ///< Modulo the cell count.
    glm::vec2 size;
    Dice dice;
    /// Random, from about -1 to 1, and offset against the cells around it. Tones taken from it form no
    /// light or dark clumps, which would give the repeat away from afar.
    float balanced;
};

/// The cells of a finish that lie under a region of pattern space.
class Sheet {
public:
    Sheet(Artwork& artwork, const Artist& artist, glm::dvec2 corner, glm::dvec2 size, bool varied)
        : canvas_(artwork, size), artist_(artist), corner_(corner), size_(size), varied_(varied) {}

    [[nodiscard]] Canvas& canvas() { return canvas_; }

    /// Calls `draw` for each cell, with the canvas's origin on its top left corner and fresh dice. `reach`
    /// is how far the drawing may leave its cell. Rows go downwards and cells rightwards, so overlaps fall
    /// the same way in every region.
    void pass(glm::vec2 reach, const std::function<void(Cell&)>& draw);

private:
    [[nodiscard]] CellSource source_of(std::int64_t column, std::int64_t row) const;
    [[nodiscard]] glm::ivec2 wrapped(std::int64_t column, std::int64_t row) const;
    [[nodiscard]] Dice dice_at(std::int64_t column, std::int64_t row) const;
    [[nodiscard]] Cell cell_at(std::int64_t column, std::int64_t row) const;

    Canvas canvas_;
    const Artist& artist_;
    glm::dvec2 corner_;
    glm::dvec2 size_;
    bool varied_;
    std::uint32_t passes_ = 0;
};

}  // namespace scenery::art
