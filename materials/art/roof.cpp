#include <array>
#include <cmath>
#include <vector>

#include "materials/art/artists.h"
#include "materials/art/piece.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

constexpr std::array<float, 2> roof_shifts{0, 29};

/// The tone of every tile where it comes out from under the row above. It also shows between the tails of
/// that row, so any tile can lie under any other.
constexpr float covered_tone = -0.14F;
constexpr float half_gap = 1.1F;
constexpr float tail_depth = 21;

/// The rounded lower edge of a tile between `left` and `right`, from right to left. `skew` moves its tip.
Path tail_of_tile(float left, float right, float tip, float skew) {
    constexpr int steps = 20;
    Path tail;
    for (int i = 0; i <= steps; ++i) {
        const glm::vec2 spoke = heading(fraction(i, 2 * steps));
        tail.emplace_back((left + right + (right - left) * spoke.x) / 2 + skew * spoke.y * spoke.y,
                          tip - tail_depth * (1 - spoke.y));
    }
    return tail;
}

/// A band that at the tip of `tail` lies `depth` inside it and is `thickness` thick, and dwindles to its
/// ends.
void crescent_in(Canvas& canvas, const Path& tail, float depth, float thickness, Color color) {
    std::vector<Nib> nibs;
    const int steps = static_cast<int>(tail.size()) - 1;
    for (const glm::vec2 point : tail) {
        const glm::vec2 spoke = heading(fraction(static_cast<int>(nibs.size()), 2 * steps));
        const float width = thickness * spoke.y;
        nibs.push_back({point - spoke * (depth * spoke.y + width / 2), width, color});
    }
    canvas.ribbon(nibs);
}

float left_of_tile(const Cell& cell) {
    return roof_shifts[cell.index.y % 2];
}

void draw_roof_tile(Canvas& canvas, const Palette& common, const Palette& clay, float lift, Cell& cell) {
    Dice& dice = cell.dice;
    const float left = left_of_tile(cell) + half_gap;
    const float right = left + cell.size.x - 2 * half_gap;
    const float tip = cell.size.y - dice.between(2.4F, 4.2F);
    const Path tail = tail_of_tile(left, right, tip, dice.around_zero(2.2F));
    Path outline = tail;
    outline.insert(outline.end(), {{left, 0}, {right, 0}});
    const Piece shingle(canvas, dice, clay, lift + cell.balanced * 0.24F, outline);

    std::vector<Nib> ink;
    for (const glm::vec2 point : tail)
        ink.push_back({point, 2 * half_gap + (point.y - tail[0].y) / tail_depth, common.tone(-0.8F)});
    canvas.ribbon(ink);
    canvas.fill(outline, common.tone(lift + covered_tone), shingle.tone(0.18F));
    shingle.mottles(5, 0.42F, 0.36F);
    for (int i = 0; i < 4; ++i) {
        const float x =
            left + (right - left) * (0.16F + 0.17F * (static_cast<float>(i) + dice.between(0.1F, 0.9F)));
        const glm::vec2 run = dice.point({3, 22}, {12, 32});
        const Path ridge = wobbly_line(dice, {x, run.x}, {x, run.y}, 3, {0.35F, 1});
        canvas.stroke(ridge, dice.between(0.7F, 1.5F), shingle.tone(i % 2 == 0 ? -0.45F : 0.55F, 0.32F));
    }
    crescent_in(canvas, tail, 0, 2.2F, shingle.tone(-0.32F, 0.7F));
    crescent_in(canvas, tail, 2.2F, 1.7F, shingle.tone(0.7F, 0.62F));
    canvas.stroke(wobbly_line(dice, {left + 1.7F, 2}, {left + 2.3F, tail[0].y + 5}, 4, {0.15F, 1}), 1.8F,
                  shingle.tone(0.55F, 0.5F));
    canvas.stroke(wobbly_line(dice, {right - 1.7F, 1}, {right - 2.3F, tail[0].y + 6}, 4, {0.15F, 1}), 3,
                  shingle.tone(-0.45F, 0.35F));
    shingle.specks(9, 0.4F);
    shingle.pits(dice.count(0, 1));
    if (dice.chance(0.14F)) shingle.crack(tail[static_cast<std::size_t>(dice.count(4, 16))], 2, 0.7F);
}

/// What a tile casts on the row below. It is the same for all.
void draw_tile_shadow(Canvas& canvas, const Palette& common, const Cell& cell) {
    const float left = left_of_tile(cell);
    crescent_in(canvas, tail_of_tile(left, left + cell.size.x, cell.size.y + 5.5F, 1.5F), 0, 8.5F,
                faded(common.tone(-0.75F), 0.4F));
}

void draw_roof(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const glm::vec3 wanted = channels_of(tint) * 1.11F;
    const Palette common(wanted);
    const float lift = lift_for_pale(channels_of(tint));
    canvas.set_ground(common.tone(lift + covered_tone));

    sheet.pass({41, 16}, [&](Cell& cell) {
        const float left = left_of_tile(cell);
        const Color ink = common.tone(-0.8F);
        const std::array<Nib, 2> gap{
            {{{left, -5}, 2 * half_gap, ink}, {{left, cell.size.y - tail_depth - 2}, 2 * half_gap, ink}}};
        canvas.ribbon(gap);
    });
    sheet.pass({41, 16}, [&](Cell& cell) {
        const Palette clay(warmed(wanted, cell.dice.around_zero(0.6F)));
        draw_roof_tile(canvas, common, clay, lift, cell);
    });
    sheet.pass({41, 16}, [&](Cell& cell) { draw_tile_shadow(canvas, common, cell); });
}

}  // namespace

const Artist roof{.draw = draw_roof,
                  .seed = 7,
                  .cells = {10, 10},
                  .cell_size = {58, 42},
                  .triangles_per_cell = 1020,
                  .shape_size = {30, 18},
                  .bond = {roof_shifts}};

}  // namespace scenery::art
