#include "materials/art/sheet.h"

#include <glm/common.hpp>

namespace scenery::art {

void Sheet::pass(glm::vec2 reach, const std::function<void(Cell&)>& draw) {
    using Index = glm::vec<2, std::int64_t>;
    const glm::dvec2 cell_size = artist_.cell_size;
    const glm::dvec2 margin = reach + fringe_reach;
    const Index first(glm::floor((corner_ - margin) / cell_size));
    const Index last(glm::floor((corner_ + size_ + margin) / cell_size));
    for (std::int64_t row = first.y; row <= last.y; ++row) {
        for (std::int64_t column = first.x; column <= last.x; ++column) {
            canvas_.set_frame(glm::dvec2(column, row) * cell_size - corner_, -reach,
                              glm::vec2(cell_size) + reach);
            Cell cell = cell_at(column, row);
            draw(cell);
        }
    }
    ++passes_;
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
