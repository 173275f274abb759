#include <array>
#include <vector>

#include "materials/art/artists.h"
#include "materials/art/palette.h"
#include "materials/art/shapes.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

/// One slab, from (0, 0) to `size`.
struct Slab {
    Canvas& canvas;
    const Palette& cement;
    Dice& dice;
    glm::vec2 size;

    [[nodiscard]] Color tone(float light, float opacity) const { return faded(cement.tone(light), opacity); }
    [[nodiscard]] glm::vec2 spot(glm::vec2 margin) const { return dice.point(margin, size - margin); }

    void cast(float light) const {
        const std::array<glm::vec2, 4> outline{{{0, 0}, {size.x, 0}, size, {0, size.y}}};
        canvas.fill(outline, cement.tone(light + 0.06F), cement.tone(light - 0.02F));
    }

    void stains() const {
        for (int i = 0; i < 6; ++i) {
            const glm::vec2 radii = dice.point({40, 26}, {80, 50});
            canvas.wash(blob(dice, spot(radii * 0.8F), radii, 9, 0.25F),
                        tone(i % 2 == 0 ? 0.4F : -0.3F, 0.13F));
        }
        for (int i = 0; i < 18; ++i) {
            const glm::vec2 radii = glm::vec2{1.7F, 1} * dice.between(4, 17);
            const Path patch = blob(dice, spot(radii + 3.F), radii, 15, 0.42F);
            canvas.fill(patch, tone(i % 2 == 0 ? 0.4F : -0.3F, dice.between(0.08F, 0.15F)));
        }
    }

    /// Where rain has run down from the joint above.
    void streaks() const {
        for (int i = 0; i < 7; ++i) {
            const float x = dice.between(12, size.x - 12);
            const float width = dice.between(3, 13);
            const std::array<Nib, 2> run{{{{x, 0}, width, tone(-0.45F, 0.13F)},
                                          {{x, dice.between(24, 85)}, width * 0.5F, tone(-0.45F, 0)}}};
            canvas.ribbon(run);
        }
    }

    void speckles() const {
        for (int i = 0; i < 220; ++i) {
            const glm::vec2 at = spot({3, 3});
            const float strength = dice.between(0, 1);
            canvas.fill(grain_of_sand(dice, at, 0.8F + strength * 0.7F),
                        tone(i % 5 < 2 ? 0.7F : -0.5F, 0.3F + 0.3F * strength));
        }
        for (int i = 0; i < 14; ++i) {
            const glm::vec2 at = spot({10, 10});
            const glm::vec2 radii = glm::vec2{1.25F, 1} * dice.between(1, 2.6F);
            canvas.pit(blob(dice, at, radii, 7, 0.35F), tone(-0.42F, 0.75F), tone(0.7F, 0.7F));
        }
    }

    /// A hairline that wanders off from `at`, thinning as it goes, with a lit lip. Returns its middle.
    glm::vec2 hairline(glm::vec2 at, float turns, int steps) const {
        std::vector<Nib> line;
        for (int i = 0; i <= steps; ++i) {
            const float left = 1 - fraction(i, steps);
            line.push_back({at, 0.3F + 0.9F * left, tone(-0.7F, 0.15F + 0.45F * left)});
            const glm::vec2 direction = heading(turns + dice.around_zero(0.13F));
            at += direction * dice.between(3, 8);
        }
        std::vector<Nib> lip = line;
        for (Nib& nib : lip) nib = {nib.at + 0.8F, nib.width, tone(0.7F, nib.width * 0.35F)};
        canvas.ribbon(lip);
        canvas.ribbon(line);
        return line[line.size() / 2].at;
    }

    /// A forked crack from one of the four joints.
    void crack() const {
        const float inwards = fraction(dice.count(0, 3), 4);
        const glm::vec2 normal = heading(inwards);
        const glm::vec2 along = glm::vec2{normal.y, normal.x} * dice.around_zero(0.7F);
        const float turns = inwards + dice.around_zero(0.08F);
        const glm::vec2 fork = hairline((1.F - normal + along) * size / 2.F, turns, dice.count(8, 15));
        hairline(fork, turns + (dice.chance(0.5F) ? 0.13F : -0.13F), 4);
    }

    /// A line beside the joint that runs from the top left corner to `end`.
    void rule(glm::vec2 end, glm::vec2 offset, float width, Color color) const {
        const std::array<Nib, 2> nibs{{{offset, width, color}, {end + offset, width, color}}};
        canvas.ribbon(nibs);
    }

    /// The shaded edge before a joint and the lit one after it.
    void arrises(glm::vec2 end, glm::vec2 inwards) const {
        rule(end, inwards * -3.F, 4, tone(-0.4F, 0.22F));
        rule(end, inwards * 2.5F, 2, tone(0.65F, 0.55F));
    }

    /// Every joint has the same width, ink and number of chips, so none stands out from afar.
    void joint(glm::vec2 end, glm::vec2 inwards) const {
        const glm::vec2 radii = inwards * 2.6F + glm::vec2{inwards.y, inwards.x} * 7.F;
        for (int i = 0; i < 4; ++i) {
            const glm::vec2 at = end * (fraction(i, 4) + dice.between(0.01F, 0.24F));
            const glm::vec2 side = i % 2 == 0 ? inwards : -inwards;
            canvas.fill(blob(dice, at + side, radii, 7, 0.4F), tone(-0.5F, 0.6F));
        }
        rule(end, {}, 3, tone(-0.62F, 1));
    }
};

void draw_concrete(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const Palette cement(channels_of(tint) * 1.01F);
    canvas.set_ground(cement.tone(0));

    sheet.pass({1, 1}, [&](Cell& cell) {
        Slab{canvas, cement, cell.dice, cell.size}.cast(cell.balanced * 0.025F);
    });
    sheet.pass({70, 70}, [&](Cell& cell) {
        const Slab slab{canvas, cement, cell.dice, cell.size};
        slab.stains();
        slab.streaks();
        slab.speckles();
        slab.crack();
    });
    sheet.pass({6, 6}, [&](Cell& cell) {
        const Slab slab{canvas, cement, cell.dice, cell.size};
        slab.arrises({0, cell.size.y}, {1, 0});
        slab.arrises({cell.size.x, 0}, {0, 1});
    });
    sheet.pass({8, 8}, [&](Cell& cell) {
        const Slab slab{canvas, cement, cell.dice, cell.size};
        slab.joint({0, cell.size.y}, {1, 0});
        slab.joint({cell.size.x, 0}, {0, 1});
    });
}

}  // namespace

const Artist concrete{.draw = draw_concrete,
                      .seed = 4,
                      .cells = {4, 4},
                      .cell_size = {280, 190},
                      .triangles_per_cell = 3950,
                      .shape_size = {16, 12},
                      .bond = {stacked_rows}};

}  // namespace scenery::art
