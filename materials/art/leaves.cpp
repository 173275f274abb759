#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <ranges>

#include "materials/art/artists.h"
#include "materials/art/palette.h"
#include "materials/art/shapes.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

/// Shades are shallower in a pale tint, whose lights cannot make up for them.
class Foliage {
public:
    explicit Foliage(glm::vec3 tint)
        : pallor_(std::max(0.F, brightness_of(tint) - 150) / 105),
          palette_(tint * (1.09F - 0.06F * pallor_)) {}

    [[nodiscard]] Color tone(float light, float hue = 0) const {
        return palette_.tone(light < 0 ? light * (1 - 0.36F * pallor_) : light, hue);
    }

private:
    float pallor_;
    Palette palette_;
};

struct Leaf {
    glm::vec2 stalk;
    float turns;
    float length;
    float curl;  ///< How far the tip bends aside, as a share of the length.
    float light;
    float hue;

    /// `along` runs from the stalk to the tip, and `aside` from the midrib; both are shares of the length.
    [[nodiscard]] glm::vec2 point(float along, float aside) const {
        const glm::vec2 axis = heading(turns);
        return stalk + (axis * along + glm::vec2{-axis.y, axis.x} * (aside + curl * along * along)) * length;
    }

    /// Round at the stalk and drawn out to a point.
    [[nodiscard]] Path outline() const {
        constexpr std::array<glm::vec2, 6> side{{{0.03F, 0.11F},
                                                 {0.115F, 0.215F},
                                                 {0.24F, 0.28F},
                                                 {0.39F, 0.295F},
                                                 {0.56F, 0.26F},
                                                 {0.75F, 0.17F}}};
        Path path{stalk};
        for (const glm::vec2 edge : side) path.push_back(point(edge.x, -edge.y));
        path.push_back(point(1, 0));
        for (const glm::vec2 edge : std::views::reverse(side)) path.push_back(point(edge.x, edge.y));
        return path;
    }
};

/// A leaf on a larger dark copy of itself, which shows as an inked edge and a shadow. It is folded along
/// the midrib.
void draw_leaf(Canvas& canvas, const Foliage& green, const Leaf& leaf) {
    const Path blade = leaf.outline();
    const glm::vec2 middle = leaf.point(0.45F, 0);
    Path edge = blade;
    for (glm::vec2& point : edge) point += glm::normalize(point - middle) + glm::vec2{0.4F, 0.75F};
    canvas.fill(edge, faded(green.tone(-0.55F), 0.6F), faded(green.tone(-0.75F), 0.8F));
    canvas.fill(blade, green.tone(leaf.light + 0.14F, leaf.hue), green.tone(leaf.light - 0.06F, leaf.hue));

    const Color shade = faded(green.tone(leaf.light - 0.42F, leaf.hue), 0.62F);
    std::array<Nib, 4> fold{{{leaf.point(0.02F, 0), leaf.length * 0.1F, shade},
                             {leaf.point(0.3F, 0), leaf.length * 0.3F, shade},
                             {leaf.point(0.62F, 0), leaf.length * 0.25F, shade},
                             {leaf.point(0.97F, 0), 0, shade}}};
    // The shaded half is the one away from the light.
    if (glm::dot(heading(leaf.turns + 0.25F), {0.55F, 0.83F}) < 0) std::ranges::reverse(fold);
    canvas.slope(fold);
}

Leaf roll_leaf(Dice& dice, glm::vec2 stalk, float turns, float light) {
    return {.stalk = stalk,
            .turns = turns + dice.around_zero(0.035F),
            .length = dice.between(18, 24),
            .curl = dice.around_zero(0.14F),
            .light = light + dice.around_zero(0.07F),
            .hue = dice.around_zero(0.3F) - light};
}

/// Mere silhouettes, deep in the bush, spread evenly so that they leave no large hole.
void draw_deep_leaves(Canvas& canvas, const Foliage& green, Cell& cell) {
    for (int i = 0; i < 3; ++i) {
        const glm::vec2 middle = cell.size * (fraction(i, 3) + 0.17F) + cell.dice.jitter({4, 4});
        const float turns = cell.dice.between(0.25F, 0.5F);
        Leaf leaf = roll_leaf(cell.dice, middle - heading(turns) * 12.F, turns, -0.24F);
        leaf.length += 5;
        canvas.fill(leaf.outline(), green.tone(leaf.light - 0.08F, leaf.hue),
                    green.tone(leaf.light + 0.06F, leaf.hue));
    }
}

/// A fan of three leaves that tends to hang, the middle one on top.
void draw_sprig(Canvas& canvas, const Foliage& green, Dice& dice, glm::vec2 middle, float light) {
    const float turns = 0.25F + dice.around_zero(0.3F);
    const float spread = dice.between(0.16F, 0.22F);
    const glm::vec2 fork = middle - heading(turns) * 7.F;
    for (const float aside : {-spread, spread, 0.F}) {
        const glm::vec2 stalk = fork + heading(turns + aside) * 2.F;
        draw_leaf(canvas, green, roll_leaf(dice, stalk, turns + aside, light));
    }
}

void draw_leaves(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const Foliage green(channels_of(tint));
    canvas.set_ground(green.tone(-0.5F));

    sheet.pass({16, 16}, [&](Cell& cell) { draw_deep_leaves(canvas, green, cell); });
    for (const bool on_top : {false, true}) {
        sheet.pass({28, 26}, [&](Cell& cell) {
            const glm::vec2 place = glm::vec2{cell.index.y % 2 == 0 ? 0.25F : 0.75F, on_top ? 0.25F : 0.75F};
            const glm::vec2 middle = place * cell.size + cell.dice.jitter({6, 5});
            draw_sprig(canvas, green, cell.dice, middle, (on_top ? 0.25F : -0.02F) + cell.balanced * 0.08F);
        });
    }
}

}  // namespace

const Artist leaves{.draw = draw_leaves,
                    .seed = 14,
                    .cells = {12, 12},
                    .cell_size = {38, 35},
                    .triangles_per_cell = 709,
                    .shape_size = {16, 16}};

}  // namespace scenery::art
