#include <algorithm>
#include <vector>

#include "materials/art/artists.h"
#include "materials/art/palette.h"
#include "materials/art/shapes.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

/// Ripples climb one row of cells in two columns, so each runs on into another and passes between the rest.
constexpr float ripple_climb = 0.25F;

/// A crest with a long, lit slope above it and a short, shaded one below.
void draw_sand_ripple(Canvas& canvas, const Palette& dune, Cell& cell) {
    constexpr int steps = 20;
    const glm::vec2 middle = cell.size / 2.F + cell.dice.jitter({14, 0});
    const float offset = cell.dice.around_zero(2.6F);
    const float length = cell.dice.between(96, 126);
    const float phase = cell.dice.between(0, 1);
    const float sway = cell.dice.between(1.6F, 3.2F);
    const float bends = cell.dice.between(1.2F, 2.1F);

    std::vector<Nib> lit;
    std::vector<Nib> lee;
    for (int i = 0; i <= steps; ++i) {
        const float along = fraction(i, steps);
        const float x = middle.x + (along - 0.5F) * length;
        const float y =
            middle.y + offset - (x - cell.size.x / 2) * ripple_climb + sway * wave(along * bends + phase);
        const float height =
            std::min(1.F, 1.3F * arch(along)) * (0.85F + 0.15F * wave(along * 3 + 2 * phase));
        lit.push_back({{x, y}, 2 + 5 * height, faded(dune.tone(0.5F), 0.7F * height)});
        lee.push_back({{x, y}, 1 + 5 * height, faded(dune.tone(-0.27F, -0.3F), 0.75F * height)});
    }
    std::ranges::reverse(lit);
    canvas.slope(lit);
    canvas.slope(lee);
}

void draw_sand_grains(Canvas& canvas, const Palette& dune, Cell& cell) {
    for (int i = 0; i < 22; ++i) {
        const glm::vec2 at = cell.dice.point({0, 0}, cell.size);
        const float strength = cell.dice.between(0, 1);
        canvas.fill(grain_of_sand(cell.dice, at, 0.5F + 0.5F * strength * strength),
                    faded(dune.tone(i % 2 == 0 ? 0.9F : -0.45F), 0.4F + 0.3F * strength));
    }
    if (cell.balanced < 0.5F) return;
    const glm::vec2 at = cell.dice.point({0, 0}, cell.size);
    const glm::vec2 radii = glm::vec2{1.3F, 1} * cell.dice.between(0.9F, 1.9F);
    Path grit = blob(cell.dice, at, radii, 8, 0.25F);
    canvas.fill(grit, faded(dune.tone(-0.55F), 0.7F));
    for (glm::vec2& point : grit) point -= glm::vec2{0.4F, 0.7F};
    canvas.fill(grit, dune.tone(0.8F), dune.tone(0.1F));
}

void draw_sand(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const Palette dune(channels_of(tint));
    canvas.set_ground(dune.tone(0));

    sheet.pass({56, 18}, [&](Cell& cell) { draw_sand_ripple(canvas, dune, cell); });
    sheet.pass({3, 3}, [&](Cell& cell) { draw_sand_grains(canvas, dune, cell); });
}

}  // namespace

const Artist sand{.draw = draw_sand,
                  .seed = 12,
                  .cells = {12, 22},
                  .cell_size = {45, 23},
                  .triangles_per_cell = 395,
                  .shape_size = {45, 14}};

}  // namespace scenery::art
