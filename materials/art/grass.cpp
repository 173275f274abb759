#include <array>
#include <cmath>

#include "materials/art/artists.h"
#include "materials/art/palette.h"
#include "materials/art/shapes.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

struct Tuft {
    glm::vec2 root;
    int blades;
    float height;
    float light;
    float hue;
};

/// Blades fan out from the root, tallest in the middle, and melt into the turf at their feet.
void draw_tuft(Canvas& canvas, const Palette& turf, Dice& dice, const Tuft& tuft) {
    const float wind = dice.between(-0.15F, 0.3F);
    for (int i = 0; i < tuft.blades; ++i) {
        const float side = 2 * fraction(i, tuft.blades - 1) - 1;
        const float height = tuft.height * (1 - 0.3F * side * side) * dice.between(0.72F, 1.1F);
        const float lean = (side * 0.5F + wind + dice.around_zero(0.14F)) * height;
        const float light = tuft.light + dice.around_zero(0.08F);
        const float width = 1.7F + height * 0.1F;
        const glm::vec2 foot = tuft.root + glm::vec2{side * 1.3F * static_cast<float>(tuft.blades), 0};
        const std::array<Nib, 3> blade{
            {{foot, width, faded(turf.tone(light - 0.25F, tuft.hue), 0.1F)},
             {foot + glm::vec2{lean * 0.3F, -height * 0.52F}, width * 0.9F, turf.tone(light, tuft.hue)},
             {foot + glm::vec2{lean, -height}, 0, turf.tone(light + std::abs(light) * 0.5F, tuft.hue)}}};
        canvas.ribbon(blade);
    }
}

void draw_turf_patch(Canvas& canvas, const Palette& turf, Cell& cell) {
    const glm::vec2 at = cell.dice.point({0, 0}, cell.size);
    const glm::vec2 radii = cell.dice.point({34, 20}, {54, 32});
    const Color tone = turf.tone(cell.balanced * 0.2F, -cell.balanced * 0.4F);
    canvas.wash(blob(cell.dice, at, radii, 8, 0.25F), faded(tone, 0.7F));
}

void draw_undergrowth(Canvas& canvas, const Palette& turf, Cell& cell) {
    for (int i = 0; i < 6; ++i) {
        const glm::vec2 plot = cell.size / glm::vec2{3, 2};
        const glm::vec2 corner = glm::vec2(glm::ivec2{i % 3, i / 3}) * plot;
        draw_tuft(canvas, turf, cell.dice,
                  {.root = cell.dice.point(corner, corner + plot),
                   .blades = 3,
                   .height = cell.dice.between(14, 22),
                   .light = i % 2 == 0 ? -0.17F : 0.15F,
                   .hue = cell.dice.around_zero(0.35F)});
    }
}

/// A lit tuft in front of a taller, shaded one.
void draw_clump(Canvas& canvas, const Palette& turf, Cell& cell) {
    const glm::vec2 stagger{cell.index.y % 2 == 0 ? 0 : cell.size.x / 2, 0};
    const glm::vec2 root = stagger + cell.dice.point({9, 5}, cell.size - glm::vec2{9, 5});
    const float height = cell.dice.between(22, 35);
    const float hue = cell.balanced * 0.35F;
    canvas.wash(blob(cell.dice, root - glm::vec2{0, 2}, {21, 8}, 8, 0.1F), faded(turf.tone(-0.55F), 0.5F));
    draw_tuft(canvas, turf, cell.dice, {root - glm::vec2{0, 1}, 6, height, -0.34F, 0.35F});
    draw_tuft(canvas, turf, cell.dice, {root + glm::vec2{0, 2}, 5, height * 0.85F, 0.33F, hue - 0.3F});
}

void draw_grass(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const Palette turf(channels_of(tint) * 1.02F);
    canvas.set_ground(turf.tone(0));

    sheet.pass({55, 33}, [&](Cell& cell) { draw_turf_patch(canvas, turf, cell); });
    sheet.pass({28, 26}, [&](Cell& cell) { draw_undergrowth(canvas, turf, cell); });
    sheet.pass({52, 37}, [&](Cell& cell) { draw_clump(canvas, turf, cell); });
}

}  // namespace

const Artist grass{.draw = draw_grass,
                   .seed = 2,
                   .cells = {16, 16},
                   .cell_size = {44, 36},
                   .triangles_per_cell = 365,
                   .shape_size = {12, 18}};

}  // namespace scenery::art
