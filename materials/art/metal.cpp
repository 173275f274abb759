#include <algorithm>
#include <array>
#include <glm/common.hpp>

#include "materials/art/artists.h"
#include "materials/art/piece.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

constexpr std::array<float, 2> plate_shifts{0, 56};

/// One riveted plate.
struct Plate {
    Canvas& canvas;
    Dice& dice;
    const Piece& steel;
    glm::vec2 low = steel.middle() - steel.half_size();
    glm::vec2 high = steel.middle() + steel.half_size();

    /// A slanting reflection from the top edge to the bottom one, whose top begins at `x`.
    void sheen(float x, float width, float light, float opacity) const {
        constexpr float slant = 30;
        const std::array<glm::vec2, 4> band{{{x, low.y + 1},
                                             {x + width, low.y + 1},
                                             {x + width - slant, high.y - 1},
                                             {x - slant, high.y - 1}}};
        canvas.fill(band, steel.tone(light, opacity), steel.tone(light, opacity * 0.3F));
    }

    void polish() const {
        const float x = low.x + dice.between(34, 66);
        const float width = dice.between(13, 24);
        canvas.wash(blob(dice, {x + width / 2 - 8, low.y + 30}, {30, 29}, 12, 0), steel.tone(0.6F, 0.25F));
        sheen(x, width, 0.7F, 0.3F);
        sheen(x + width + 4, dice.between(3, 6), 0.7F, 0.26F);
    }

    void brushing() const {
        for (int i = 0; i < 26; ++i) {
            const glm::vec2 half{dice.between(10, 36), 0};
            const glm::vec2 at{dice.between(low.x + 3 + half.x, high.x - 3 - half.x),
                               glm::mix(low.y + 4, high.y - 4, fraction(i, 25)) + dice.around_zero(1)};
            canvas.stroke(std::array{at - half, at, at + half}, dice.between(0.5F, 1.1F),
                          steel.tone(i % 2 == 0 ? 0.6F : -0.4F, 0.22F));
        }
    }

    void scratches() const {
        for (int left = dice.count(1, 3); left > 0; --left) {
            const glm::vec2 at = steel.spot({26, 21});
            const glm::vec2 way = heading(dice.between(-0.13F, 0.05F));
            steel.score(at, way * dice.between(4, 12), 0.42F);
        }
    }

    /// Where water has run down from a rivet.
    void run(glm::vec2 from) const {
        const float length = std::min(dice.between(9, 26), high.y - 2 - from.y);
        const std::array<Nib, 2> streak{
            {{from, 5, steel.tone(-0.55F, 0.34F)}, {from + glm::vec2{0, length}, 2, steel.tone(-0.55F, 0)}}};
        canvas.ribbon(streak);
    }

    void rivet(glm::vec2 place) const {
        const glm::vec2 at = place + dice.jitter({0.45F, 0.45F});
        if (dice.chance(0.25F)) run(at);
        canvas.fill(blob(dice, at + glm::vec2{0.45F, 0.75F}, {4.1F, 4.2F}, 20, 0), steel.tone(-0.7F, 0.75F),
                    steel.tone(-0.85F, 0.85F));
        canvas.fill(blob(dice, at, {3.1F, 3.1F}, 18, 0), steel.tone(0.62F), steel.tone(-0.15F));
        canvas.fill(blob(dice, at - glm::vec2{0.8F, 1.1F}, {1.1F, 0.9F}, 10, 0), steel.tone(1.2F, 0.9F));
    }

    void rivets() const {
        const glm::vec2 first = low + 8.F;
        const glm::vec2 last = high - 8.7F;
        for (int i = 0; i <= 4; ++i) {
            for (const float y : {first.y, last.y}) rivet({glm::mix(first.x, last.x, fraction(i, 4)), y});
        }
        for (const float x : {first.x, last.x}) rivet({x, (first.y + last.y) / 2});
    }
};

void draw_metal(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const glm::vec3 wanted = channels_of(tint) * 1.03F;
    canvas.set_ground(Palette(wanted).tone(-0.82F));

    sheet.pass({57, 1}, [&](Cell& cell) {
        Dice& dice = cell.dice;
        const glm::vec2 corner{plate_shifts[cell.index.y % 2], 0};
        const Palette alloy(warmed(wanted, dice.around_zero(0.25F)));
        const Path outline = worn_box(dice, corner + 1.2F, corner + cell.size - 1.2F, 3.5F, 0.15F, 30);
        const Piece steel(canvas, dice, alloy, cell.balanced * 0.06F, outline);
        canvas.fill(outline, steel.tone(0.1F), steel.tone(-0.13F));
        steel.mottles(4, 0.4F, 0.14F);
        const Plate plate{canvas, dice, steel};
        plate.polish();
        plate.brushing();
        steel.bevel(outline, steel.inset({2, 2}), steel.tone(0.9F, 0.9F), steel.tone(-0.55F, 0.75F));
        plate.scratches();
        steel.specks(10, 0.3F);
        plate.rivets();
    });
}

}  // namespace

const Artist metal{.draw = draw_metal,
                   .seed = 10,
                   .cells = {6, 6},
                   .cell_size = {112, 70},
                   .triangles_per_cell = 2560,
                   .shape_size = {30, 16},
                   .bond = {plate_shifts, 16}};

}  // namespace scenery::art
