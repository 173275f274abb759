#include "materials/art/sheet.h"

#include <algorithm>
#include <glm/common.hpp>

namespace scenery::art {

void Sheet::pass(glm::vec2 reach, const std::function<void(Cell&)>& draw) {
    using Index = glm::vec<2, std::int64_t>;
    const glm::dvec2 cell_size = artist_.cell_size;
    glm::dvec2 margin = reach + fringe_reach;
    if (const Bond& bond = artist_.bond; varied_ && bond.has_joints())
        margin.x += std::ranges::max(bond.row_shifts) + static_cast<float>(bond.stray);
    const Index first(glm::floor((corner_ - margin) / cell_size));
    const Index last(glm::floor((corner_ + size_ + margin) / cell_size));
    for (std::int64_t row = first.y; row <= last.y; ++row) {
        for (std::int64_t column = first.x; column <= last.x; ++column) {
            const CellSource source = source_of(column, row);
            const glm::dvec2 origin =
                glm::dvec2(column, row) * cell_size - corner_ + glm::dvec2(source.shift, 0);
            if (origin.x - reach.x - fringe_reach > size_.x ||
                origin.x + cell_size.x + reach.x + fringe_reach < 0)
                continue;
            canvas_.set_frame(origin, -reach, glm::vec2(cell_size) + reach);
            Cell cell = cell_at(source.cell.x, source.cell.y);
            draw(cell);
        }
    }
    ++passes_;
}

CellSource Sheet::source_of(std::int64_t column, std::int64_t row) const {
    if (!varied_) return {wrapped(column, row)};
    return artist_.bond.has_joints() ? shuffled_cell({column, row}, artist_.cells, artist_.bond)
                                     : banded_cell({column, row}, artist_.cells, artist_.motif_cells);
}

glm::ivec2 Sheet::wrapped(std::int64_t column, std::int64_t row) const {
    const auto wrap = [](std::int64_t index, int count) { return (index % count + count) % count; };
    return {wrap(column, artist_.cells.x), wrap(row, artist_.cells.y)};
}

Dice Sheet::dice_at(std::int64_t column, std::int64_t row) const {
    const glm::uvec2 index = wrapped(column, row);
    return {index.x, index.y, passes_ << 8 | artist_.seed};
}

Cell Sheet::cell_at(std::int64_t column, std::int64_t row) const {
    const auto roll = [&](int right, int down) { return dice_at(column + right, row + down).around_zero(1); };
    Dice dice = dice_at(column, row);
    const float balanced = dice.around_zero(1) - (roll(-1, 0) + roll(1, 0) + roll(0, -1) + roll(0, 1)) / 4;
    return {wrapped(column, row), artist_.cell_size, dice, glm::clamp(balanced, -1.F, 1.F)};
}

}  // namespace scenery::art
