#include <array>
#include <cmath>

#include "materials/art/artists.h"
#include "materials/art/palette.h"
#include "materials/art/shapes.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

/// Fibres across and down a cell.
constexpr glm::ivec2 pile{8, 5};

/// Cells across and down one diamond of the woven figure.
constexpr int figure_cells = 4;

/// The dye of the yarn at `place`, in cells: a tone-on-tone trellis with a lozenge in each opening.
float dye_at(glm::vec2 place) {
    const auto from_middle = [](float cells) {
        const float along = cells / figure_cells;
        return std::abs(along - std::floor(along) - 0.5F) * 2;
    };
    const float from_trellis = std::abs(from_middle(place.x) + from_middle(place.y) - 1);
    if (from_trellis < 0.1F) return 0.3F;
    if (from_trellis < 0.26F) return -0.18F;
    return from_trellis > 0.74F ? 0.28F : 0.04F;
}

void draw_fibre(Canvas& canvas, const Palette& yarn, Dice& dice, glm::vec2 at, float dye) {
    const glm::vec2 along = heading(0.25F + dice.around_zero(0.08F));
    const glm::vec2 half_length = along * dice.between(3.8F, 5.2F);
    const glm::vec2 half_width = glm::vec2{along.y, -along.x} * dice.between(1.2F, 1.7F);
    const glm::vec2 waist = at - half_length * 0.35F;
    const std::array<glm::vec2, 4> outline{
        {at - half_length, waist + half_width, at + half_length, waist - half_width}};
    const float light = dye + dice.around_zero(0.1F);
    const float hue = dice.around_zero(0.25F) - dye;
    canvas.fill(outline, yarn.tone(light + 0.17F, hue), yarn.tone(light - 0.12F, hue));
}

void draw_pile(Canvas& canvas, const Palette& yarn, Cell& cell) {
    for (int row = 0; row < pile.y; ++row) {
        for (int column = 0; column < pile.x; ++column) {
            const glm::vec2 place{fraction(2 * column + row % 2, 2 * pile.x), fraction(row, pile.y)};
            const glm::vec2 at = place * cell.size + cell.dice.jitter({0.9F, 1.3F});
            draw_fibre(canvas, yarn, cell.dice, at, dye_at(glm::vec2(cell.index) + at / cell.size));
        }
    }
}

void draw_carpet(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const Palette yarn(channels_of(tint));
    canvas.set_ground(yarn.tone(-0.11F));
    sheet.pass({7, 8}, [&](Cell& cell) { draw_pile(canvas, yarn, cell); });
}

}  // namespace

const Artist carpet{.draw = draw_carpet,
                    .seed = 3,
                    .cells = {16, 16},
                    .cell_size = {34, 26},
                    .triangles_per_cell = 400,
                    .shape_size = {6, 10},
                    .motif_cells = figure_cells};

}  // namespace scenery::art
