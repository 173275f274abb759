#include <algorithm>
#include <array>
#include <glm/common.hpp>

#include "materials/art/artists.h"
#include "materials/art/palette.h"
#include "materials/art/shapes.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

constexpr float half_mortar = 2.5F;
constexpr std::array<float, 2> course_shifts{0, 50};

/// Sandy, with a little of the tint. Paler than dark bricks and darker than pale ones.
glm::vec3 mortar_for(glm::vec3 tint) {
    const float brightness = brightness_of(tint);
    const float grey = std::min(48 + brightness, 158 + brightness * 0.08F);
    return grey * glm::vec3{1.04F, 0.99F, 0.91F} + (tint - brightness) * 0.22F;
}

/// One brick, drawn between the corners `low` and `high`.
struct Brick {
    Canvas& canvas;
    const Palette& clay;
    Dice& dice;
    glm::vec2 low;
    glm::vec2 high;
    float light;
    float hue;

    [[nodiscard]] Color tone(float lighter, float opacity = 1) const {
        return faded(clay.tone(light + lighter, hue), opacity);
    }
    [[nodiscard]] glm::vec2 spot(glm::vec2 margin) const { return dice.point(low + margin, high - margin); }

    /// The face lies on a larger dark copy of itself, which shows as an inked edge and a shadow.
    void body() const {
        const Path face = worn_box(dice, low + 0.6F, high - 0.6F, 5.5F, 0.6F, 15);
        const glm::vec2 middle = (low + high) / 2.F;
        Path edge = face;
        for (glm::vec2& point : edge) {
            const glm::vec2 outwards = (point - middle) / (high - middle);
            point += outwards * dice.between(0.8F, 1.4F) + glm::vec2{0.3F, 0.6F};
        }
        canvas.fill(edge, tone(-0.55F, 0.8F), tone(-0.8F, 0.9F));
        canvas.fill(face, tone(0.07F), tone(-0.04F));
    }

    void mottles() const {
        for (int i = 0; i < 9; ++i) {
            const glm::vec2 radii = dice.point({7, 3}, {22, 8});
            const Path patch = blob(dice, spot(radii + 2.F), radii, 11, 0.45F);
            canvas.fill(patch, tone(i % 2 == 0 ? 0.3F : -0.26F, dice.between(0.2F, 0.4F)));
        }
    }

    void bevel() const {
        const float lit_to = high.x - dice.between(5, 40);
        Path lit = wobbly_line(dice, low + glm::vec2{6, 3.2F}, {lit_to, low.y + 3}, 6, {2, 0.5F});
        lit.insert(lit.begin(), {{low.x + 3, low.y + dice.between(12, 22)}, low + glm::vec2{3.2F, 6}});
        canvas.stroke(lit, 2.3F, tone(0.62F, 0.62F));

        const float dim_from = low.x + dice.between(4, 24);
        Path dim = wobbly_line(dice, {dim_from, high.y - 2.6F}, high - glm::vec2{7, 3.2F}, 6, {2, 0.7F});
        dim.insert(dim.end(), {high - glm::vec2{3.2F, 7}, {high.x - 2.6F, low.y + dice.between(4, 12)}});
        canvas.stroke(dim, 3.8F, tone(-0.42F, 0.42F));
    }

    /// Short dents, each with a lit lower lip.
    void marks() const {
        for (int left = dice.count(0, 2); left > 0; --left) {
            const glm::vec2 half{dice.between(4, 11), dice.around_zero(0.9F)};
            const glm::vec2 at = spot({17, 9});
            Path dent = wobbly_line(dice, at - half, at + half, 3, {1, 0.6F});
            canvas.stroke(dent, 1.2F, tone(-0.55F, 0.55F));
            for (glm::vec2& point : dent) point += glm::vec2{0.5F, 1.2F};
            canvas.stroke(dent, 0.9F, tone(0.55F, 0.45F));
        }
    }

    void pores() const {
        for (int left = dice.count(3, 7); left > 0; --left) {
            const glm::vec2 at = spot({7, 7});
            const glm::vec2 radii = glm::vec2{1.3F, 1} * dice.between(0.7F, 1.6F);
            canvas.pit(blob(dice, at, radii, 6, 0.3F), tone(-0.5F, 0.75F), tone(0.6F, 0.7F));
        }
        for (int i = 0; i < 24; ++i) {
            const glm::vec2 at = spot({4, 4});
            canvas.fill(grain_of_sand(dice, at, 1), tone(i % 2 == 0 ? 0.55F : -0.45F, 0.45F));
        }
    }

    /// A nick in the top or the bottom edge, from which a crack runs in.
    void nick() const {
        const bool from_top = dice.chance(0.5F);
        const glm::vec2 start{dice.between(low.x + 14, high.x - 14), from_top ? low.y + 0.3F : high.y};
        const glm::vec2 run{dice.around_zero(6), dice.between(7, 14) * (from_top ? 1.F : -1.F)};
        const Color ink = tone(-0.7F, 0.75F);
        const std::array<Nib, 4> crack{{{start, 3.6F, ink},
                                        {start + run * 0.25F, 1.1F, ink},
                                        {start + run * 0.6F + dice.jitter({2.5F, 0}), 0.8F, ink},
                                        {start + run, 0, tone(-0.7F, 0.3F)}}};
        canvas.ribbon(crack);
    }
};

void draw_grit(Canvas& canvas, const Palette& mortar, Cell& cell) {
    for (int i = 0; i < 18; ++i) {
        const glm::vec2 at = cell.dice.point({0, -1}, {cell.size.x, 2});
        canvas.fill(grain_of_sand(cell.dice, at, 0.9F), mortar.tone(i % 2 == 0 ? 0.3F : -0.22F));
    }
}

void draw_brick(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const glm::vec3 wanted = channels_of(tint);
    const Palette mortar(mortar_for(wanted));
    // The clay makes up for the mortar and the ink, so that the wall averages to the tint.
    const Palette clay((wanted + (wanted - mortar.base()) * 0.09F) * 1.035F);
    canvas.set_ground(mortar.tone(0));

    sheet.pass({2, 4}, [&](Cell& cell) { draw_grit(canvas, mortar, cell); });
    sheet.pass({52, 2}, [&](Cell& cell) {
        const glm::vec2 stagger{course_shifts[cell.index.y % 2], 0};
        const Brick brick{.canvas = canvas,
                          .clay = clay,
                          .dice = cell.dice,
                          .low = stagger + half_mortar,
                          .high = stagger + cell.size - half_mortar,
                          .light = cell.balanced * 0.1F,
                          .hue = cell.dice.around_zero(0.1F) - cell.balanced * 0.08F};
        brick.body();
        brick.mottles();
        brick.bevel();
        brick.marks();
        brick.pores();
        if (cell.dice.chance(0.4F)) brick.nick();
    });
}

}  // namespace

const Artist brick{.draw = draw_brick,
                   .seed = 0,
                   .cells = {8, 8},
                   .cell_size = {100, 38},
                   .triangles_per_cell = 1170,
                   .shape_size = {30, 10},
                   .bond = {course_shifts, 16}};

}  // namespace scenery::art
