#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <vector>

#include "materials/art/artists.h"
#include "materials/art/palette.h"
#include "materials/art/shapes.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

/// The coat of plaster on one cell.
struct Stucco {
    Canvas& canvas;
    const Palette& lime;
    Dice& dice;
    glm::vec2 size;

    [[nodiscard]] Color tone(float light, float opacity) const { return faded(lime.tone(light), opacity); }
    [[nodiscard]] glm::vec2 spot() const { return dice.point({0, 0}, size); }

    void mottles() const {
        for (const float light : {-0.25F, 0.5F}) {
            const glm::vec2 at = spot();
            const glm::vec2 radii = dice.point({10, 7}, {22, 14});
            canvas.fill(blob(dice, at, radii, 14, 0.35F), tone(light, 0.13F));
        }
    }

    /// One turn of the wrist. It flattens what lay there, and leaves a ridge along the trowel's outer end.
    void swipe(glm::vec2 middle, float facing, float light) const {
        constexpr int steps = 18;
        const float radius = dice.between(55, 110);
        const float sweep = dice.between(10, 15) / radius;
        const float width = dice.between(20, 26);
        const float phase = dice.between(0, 1);
        const glm::vec2 wrist = middle - heading(facing) * (radius - width / 2);
        const auto outwards = [&](float along) { return heading(facing + sweep * (along - 0.5F)); };

        std::vector<Nib> face;
        std::vector<Nib> ridge;
        std::vector<Nib> shadow;
        for (int i = 0; i <= steps; ++i) {
            const float along = fraction(i, steps);
            const float strength = std::min(1.F, 1.5F * arch(along));
            const float stray = 0.9F * wave(along * 2.6F + phase) + dice.around_zero(0.6F);
            const glm::vec2 at = wrist + outwards(along) * (radius + stray);
            const float lit = glm::dot(outwards(along), {-0.55F, -0.83F});
            const float height = strength * dice.between(0.35F, 1.35F);
            face.push_back({wrist + outwards(along) * (radius - 0.8F), width,
                            tone(light, std::min(1.F, 1.4F * strength))});
            ridge.push_back({at, height * 1.4F, tone(lit > 0 ? 0.85F : -0.42F, std::abs(lit) * 0.56F)});
            shadow.push_back({at, height * 4.5F, tone(-0.3F, strength * (0.32F - 0.16F * lit))});
        }
        std::ranges::reverse(shadow);
        canvas.slope(shadow);
        canvas.slope(face);
        canvas.ribbon(ridge);

        for (int line = 0; line < 3; ++line) {
            const float inwards = dice.between(3, 19);
            const float start = dice.between(0.1F, 0.45F);
            Path drag;
            for (int i = 0; i <= 6; ++i)
                drag.push_back(wrist + outwards(start + fraction(i, 13)) * (radius - inwards));
            canvas.stroke(drag, 0.8F, line == 1 ? tone(0.8F, 0.45F) : tone(-0.35F, 0.22F));
        }
    }

    /// Where the trowel skipped, and the rough coat shows.
    void skip() const {
        const glm::vec2 at = spot();
        const glm::vec2 radii = dice.point({4, 2.5F}, {9, 5});
        const Path hollow = blob(dice, at, radii, 15, 0.38F);
        Path lip = hollow;
        for (glm::vec2& point : lip) point += glm::vec2{0.4F, 0.7F};
        canvas.fill(lip, tone(0.8F, 0), tone(0.8F, 0.7F));
        canvas.fill(hollow, tone(-0.2F, 0.8F), tone(-0.05F, 1));
    }

    void grit() const {
        for (int i = 0; i < 20; ++i) {
            const glm::vec2 at = spot();
            const float radius = dice.between(0.5F, 1);
            canvas.fill(grain_of_sand(dice, at, radius), tone(i % 2 == 0 ? 0.8F : -0.4F, 0.45F));
        }
        const glm::vec2 at = spot();
        const glm::vec2 radii = glm::vec2{1.25F, 1} * dice.between(0.6F, 1.3F);
        canvas.pit(blob(dice, at, radii, 7, 0.3F), tone(-0.4F, 0.7F), tone(0.8F, 0.7F));
    }
};

void draw_plaster(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const Palette lime(channels_of(tint));
    canvas.set_ground(lime.tone(-0.02F));

    sheet.pass({22, 14}, [&](Cell& cell) { Stucco{canvas, lime, cell.dice, cell.size}.mottles(); });
    sheet.pass({42, 42}, [&](Cell& cell) {
        const Stucco stucco{canvas, lime, cell.dice, cell.size};
        const glm::vec2 middle = cell.size / 2.F + cell.dice.jitter({13, 13});
        // The plasterer works to and fro, mostly up to the right.
        const float side = cell.dice.chance(0.6F) ? 0.19F : 0.69F;
        stucco.swipe(middle, side + cell.dice.around_zero(0.13F), 0.13F + cell.balanced * 0.05F);
    });
    sheet.pass({10, 7}, [&](Cell& cell) {
        const Stucco stucco{canvas, lime, cell.dice, cell.size};
        if (cell.balanced > 0.35F) stucco.skip();
        stucco.grit();
    });
}

}  // namespace

const Artist plaster{.draw = draw_plaster,
                     .seed = 9,
                     .cells = {12, 12},
                     .cell_size = {45, 44},
                     .triangles_per_cell = 720,
                     .shape_size = {30, 30}};

}  // namespace scenery::art
