#include <algorithm>
#include <array>
#include <glm/common.hpp>

#include "materials/art/artists.h"
#include "materials/art/piece.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

/// Chalky beside all but the palest glazes, where it is grey.
glm::vec3 grout_for(glm::vec3 tint) {
    const float brightness = brightness_of(tint);
    const float grey = std::min({58 + brightness * 1.1F, 204.F, 345 - brightness * 0.64F});
    return grey * glm::vec3{1.02F, 1, 0.94F} + (tint - brightness) * 0.15F;
}

/// A reflection that slants across the glaze from the top edge to the left one, `along` from their corner.
void draw_sheen(Canvas& canvas, const Piece& square, float along, float width, float opacity) {
    const glm::vec2 corner = square.middle() - square.half_size() + 4.5F;
    const std::array<glm::vec2, 4> band{{corner + glm::vec2{along, 0}, corner + glm::vec2{along + width, 0},
                                         corner + glm::vec2{0, along + width}, corner + glm::vec2{0, along}}};
    canvas.fill(band, square.tone(0.85F, opacity), square.tone(0.85F, opacity * 0.15F));
}

/// The sharp light on the shoulder of the top left corner: a hook and a dot.
void draw_glint(Canvas& canvas, Dice& dice, const Piece& square) {
    const glm::vec2 corner = square.middle() - square.half_size() + 4.6F;
    const glm::vec2 arms = dice.point({11, 7}, {27, 17});
    Path hook{{0, arms.y}, {0, arms.y / 2 + 2}};
    for (int i = 0; i <= 4; ++i) hook.push_back(3.5F + 3.5F * heading(0.5F + fraction(i, 16)));
    hook.insert(hook.end(), {{arms.x / 2 + 2, 0}, {arms.x, 0}});
    for (glm::vec2& point : hook) point += corner;
    const Color light = square.tone(1.35F, 0.85F);
    canvas.stroke(hook, 2.1F, light);
    canvas.fill(blob(dice, corner + glm::vec2{arms.x + 4, 0}, {1.9F, 0.9F}, 10, 0), light);
}

/// The net of hairlines in an old glaze.
void draw_crazing(Canvas& canvas, Dice& dice, const Piece& square) {
    const glm::vec2 fork = square.spot({21, 21});
    const float turns = dice.between(0, 1);
    for (int i = 0; i < 3; ++i) {
        const glm::vec2 way = heading(turns + fraction(i, 3) + dice.around_zero(0.07F));
        const Path line = wobbly_line(dice, fork, fork + way * dice.between(10, 18), 4, {1.2F, 1.2F});
        canvas.stroke(line, 0.5F, square.tone(-0.55F, 0.4F));
    }
}

void draw_glaze(Canvas& canvas, Dice& dice, const Piece& square) {
    square.body(0.07F, -0.07F, 0.7F);
    for (int i = 0; i < 4; ++i) {
        const glm::vec2 radii = dice.point({13, 13}, {22, 22});
        const glm::vec2 at = square.spot(radii);
        canvas.wash(blob(dice, at, radii, 10, 0.2F), square.tone(i % 2 == 0 ? 0.4F : -0.3F, 0.22F));
    }
    square.mottles(4, 0.5F, 0.2F);
    square.bevel(square.outline(), square.inset({2.6F, 2.6F}), square.tone(0.6F, 0.6F),
                 square.tone(-0.5F, 0.6F));

    const float along = dice.between(12, 35);
    const float width = dice.between(5, 13);
    draw_sheen(canvas, square, along, width, 0.3F);
    draw_sheen(canvas, square, along + width + 3, 3, 0.24F);
    draw_glint(canvas, dice, square);
    const glm::vec2 end = square.middle() + square.half_size() - 4.6F;
    canvas.stroke(
        wobbly_line(dice, end - glm::vec2{dice.between(14, 34), 0}, end - glm::vec2{2, 0}, 4, {1, 0.1F}),
        1.3F, square.tone(0.6F, 0.45F));
    square.specks(8, 0.25F);
    if (dice.chance(0.35F)) draw_crazing(canvas, dice, square);
}

void draw_tile(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const glm::vec3 wanted = channels_of(tint);
    const Palette grout(grout_for(wanted));
    // The glaze makes up for the grout, so that the floor averages to the tint.
    const glm::vec3 glaze = (wanted + (wanted - grout.base()) * 0.12F) * 1.01F;
    canvas.set_ground(grout.tone(0));

    sheet.pass({2, 2}, [&](Cell& cell) {
        Dice& dice = cell.dice;
        for (int i = 0; i < 12; ++i) {
            const glm::vec2 at = dice.point({0, -0.6F}, {cell.size.x, 0.6F});
            canvas.fill(grain_of_sand(dice, i < 6 ? at : glm::vec2{at.y, at.x}, 0.6F),
                        grout.tone(i % 2 == 0 ? 0.3F : -0.2F));
        }
    });
    sheet.pass({1, 1}, [&](Cell& cell) {
        Dice& dice = cell.dice;
        const Palette batch(warmed(glaze, dice.around_zero(0.45F)));
        const Path outline = worn_box(dice, glm::vec2(2.3F), cell.size - 2.6F, 6, 0.22F, 40);
        const Piece square(canvas, dice, batch, lift_for_pale(wanted) + cell.balanced * 0.1F,
                           rounded(rounded(outline)));
        draw_glaze(canvas, dice, square);
    });
}

}  // namespace

const Artist tile{.draw = draw_tile,
                  .seed = 8,
                  .cells = {8, 8},
                  .cell_size = {64, 64},
                  .triangles_per_cell = 1400,
                  .shape_size = {30, 30},
                  .bond = {stacked_rows}};

}  // namespace scenery::art
