#include <array>
#include <glm/common.hpp>

#include "materials/art/artists.h"
#include "materials/art/piece.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

constexpr std::array<float, 2> cobble_shifts{0, 75};

/// A rounded stone in the box from `low` to `high`, whose sides lean by `lean.x` and `lean.y`.
Path cobble_outline(Dice& dice, glm::vec2 low, glm::vec2 high, glm::vec2 lean) {
    const glm::vec2 half = (high - low) / 2.F;
    const int steps = half.y < 12 ? 6 : 9;
    Path outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const float fullness = dice.between(0.03F, 0.17F);
        for (int i = 0; i < steps; ++i) {
            const glm::vec2 spoke = heading(fraction(quarter * steps + i, 4 * steps));
            const float corner = 2 * spoke.x * spoke.y;
            const glm::vec2 point = spoke * (1 + fullness * corner * corner);
            const float shear = glm::mix(lean.x, lean.y, (1 + point.x) / 2) * point.y;
            outline.push_back(low + half + point * half - glm::vec2{shear, 0});
        }
    }
    return outline;
}

void draw_dome(Canvas& canvas, Dice& dice, const Piece& dome) {
    const glm::vec2 half = dome.half_size();
    dome.body(0.2F, -0.14F, 1.1F);
    dome.mottles(4, 0.5F, 0.34F);

    Path crown = dome.inset(half * 0.2F);
    for (glm::vec2& point : crown) point -= half * glm::vec2{0.08F, 0.12F};
    dome.bevel(dome.outline(), crown, dome.tone(0.55F, 0.6F), dome.tone(-0.5F, 0.66F));

    // Feet have polished the top.
    const glm::vec2 shine = dome.middle() - half * dice.point({0.15F, 0.28F}, {0.32F, 0.4F});
    canvas.fill(rounded(blob(dice, shine, half * glm::vec2{0.46F, 0.3F}, 7, 0.25F)), dome.tone(0.7F, 0.5F),
                dome.tone(0.5F, 0.12F));
    dome.specks(7, 0.42F);
    dome.pits(dice.count(0, 1));
    if (dice.chance(0.1F)) dome.crack(dome.edge_point(), 1.8F, 0.7F);
}

/// A bit of gravel where the corners of two cobbles leave room.
void draw_gravel(Canvas& canvas, Dice& dice, const Palette& rock, glm::vec2 at) {
    const glm::vec2 radii = glm::vec2{1.25F, 1} * dice.between(1.5F, 2.7F);
    canvas.fill(blob(dice, at, radii, 10, 0.12F), rock.tone(0.1F), rock.tone(-0.35F));
}

void draw_cobble(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const glm::vec3 wanted = channels_of(tint);
    const Palette gravel(warmed(wanted, 1.3F));
    const float lift = lift_for_pale(wanted);
    canvas.set_ground(gravel.tone(2 * lift - 0.5F));

    sheet.pass({77, 2}, [&](Cell& cell) {
        Dice& dice = cell.dice;
        const float start = cobble_shifts[cell.index.y % 2];
        const auto lay = [&](glm::vec2 low, glm::vec2 high, glm::vec2 lean, glm::vec2 tone) {
            const Palette rock(warmed(wanted * 1.15F, tone.y));
            const Path outline = cobble_outline(dice, low + 1.3F, high - 1.7F, lean);
            draw_dome(canvas, dice, Piece(canvas, dice, rock, lift + tone.x, outline));
        };

        // Each cell has a light stone and a dark one, a warm and a cool, so that all match from afar.
        constexpr int stones = 3;
        const int lightest = dice.count(0, stones - 1);
        const int warmest = dice.count(0, stones - 1);
        const auto rank = [](int place) { return 0.5F - fraction(place % stones, stones - 1); };
        glm::vec2 joint{start, 0};  // Its place, and how it leans.
        for (int i = 1; i <= stones; ++i) {
            glm::vec2 next{start + cell.size.x * fraction(i, stones), 0};
            if (i < stones) next += dice.jitter({12, 5});
            const glm::vec2 tone =
                glm::vec2{rank(i + lightest), rank(i + warmest)} * dice.point({0.08F, 0.6F}, {0.28F, 1.4F});
            for (const float side : {-1.F, 1.F}) {
                const glm::vec2 at{next.x - side * next.y, cell.size.y / 2 + side * (cell.size.y / 2 - 3.2F)};
                if (i < stones) draw_gravel(canvas, dice, gravel, at);
            }
            if (next.x - joint.x < 40) {
                const float parting = cell.size.y * dice.between(0.44F, 0.56F);
                const glm::vec2 lean = glm::vec2{joint.y, next.y} / 2.F;
                lay({joint.x + lean.x, 0}, {next.x + lean.y, parting + 0.5F}, lean, tone + 0.1F);
                lay({joint.x - lean.x, parting - 0.5F}, {next.x - lean.y, cell.size.y}, lean, tone);
            } else {
                lay({joint.x, 0}, {next.x, cell.size.y}, {joint.y, next.y}, tone);
            }
            joint = next;
        }
    });
}

}  // namespace

const Artist cobble{.draw = draw_cobble,
                    .seed = 6,
                    .cells = {4, 10},
                    .cell_size = {150, 44},
                    .triangles_per_cell = 2600,
                    .shape_size = {26, 20},
                    .bond = {cobble_shifts, 25}};

}  // namespace scenery::art
