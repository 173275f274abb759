#include <glm/common.hpp>
#include <vector>

#include "materials/art/artists.h"
#include "materials/art/palette.h"
#include "materials/art/shapes.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

/// The earth of one cell.
struct Earth {
    Canvas& canvas;
    const Palette& loam;
    const Palette& flint;
    Dice& dice;
    glm::vec2 size;

    [[nodiscard]] Color tone(float light, float opacity) const { return faded(loam.tone(light), opacity); }
    [[nodiscard]] glm::vec2 spot() const { return dice.point({0, 0}, size); }

    void mottles() const {
        for (const float light : {-0.3F, 0.22F}) {
            const glm::vec2 at = spot();
            const glm::vec2 radii = dice.point({11, 6}, {21, 12});
            canvas.fill(rounded(blob(dice, at, radii, 8, 0.5F)), tone(light, 0.36F));
        }
    }

    /// A lump that is half sunk in the rest: lit on top, with a broken shadow under it.
    void clod(glm::vec2 at) const {
        constexpr int steps = 11;
        const glm::vec2 radii = glm::vec2{1.3F, 1} * dice.between(5, 10);
        const float start = dice.between(-0.14F, -0.02F);
        const float phase = dice.between(0, 1);
        canvas.wash(blob(dice, at - radii * 0.1F, radii * 1.15F, 8, 0.1F), tone(0.26F, 0.7F));
        std::vector<Nib> edge;
        std::vector<Nib> shadow;
        for (int i = steps; i >= 0; --i) {
            const float along = fraction(i, steps);
            const glm::vec2 rim =
                at + heading(start + along * 0.55F) * radii *
                         (0.9F + 0.07F * wave(along * 1.5F + phase) + dice.around_zero(0.06F));
            edge.push_back({rim, arch(along) * dice.between(0.9F, 1.5F), tone(-0.62F, 0.7F)});
            shadow.push_back({rim, arch(along) * 5.5F, tone(-0.5F, 0.6F)});
        }
        canvas.slope(shadow);
        canvas.ribbon(edge);
    }

    void crumbs() const {
        for (int i = 0; i < 3; ++i) {
            const glm::vec2 at = spot();
            const glm::vec2 radii = glm::vec2{1.2F, 1} * dice.between(1.2F, 2.4F);
            Path crumb = blob(dice, at, radii, 7, 0.3F);
            canvas.fill(crumb, tone(-0.6F, 0.7F));
            for (glm::vec2& point : crumb) point -= glm::vec2{0.5F, 0.9F};
            canvas.fill(crumb, tone(0.36F, 1), tone(0.1F, 1));
        }
        for (int i = 0; i < 16; ++i) {
            const glm::vec2 at = spot();
            const float radius = dice.between(0.6F, 1.3F);
            canvas.fill(grain_of_sand(dice, at, radius), tone(i % 2 == 0 ? 0.5F : -0.6F, 0.55F));
        }
    }

    /// A thread of root that comes up and goes under again.
    void rootlet() const {
        const glm::vec2 middle = spot();
        const glm::vec2 lie = heading(dice.around_zero(0.17F));
        const float phase = dice.between(0, 1);
        Path thread;
        for (int i = -5; i <= 5; ++i) {
            const float along = fraction(i, 10);
            thread.push_back(middle + lie * along * 20.F +
                             glm::vec2{-lie.y, lie.x} * 1.5F * wave(along * 1.2F + phase));
        }
        canvas.stroke(thread, 1.2F, tone(-0.6F, 0.6F));
        for (glm::vec2& point : thread) point -= glm::vec2{0.3F, 0.7F};
        canvas.stroke(thread, 1, tone(0.5F, 0.85F));
    }

    /// Its shadow takes away about as much light as it adds, so it is no dot from afar.
    void pebble(float radius) const {
        const glm::vec2 at = size / 2.F + dice.jitter(size * 0.36F);
        const glm::vec2 lie = heading(dice.around_zero(0.12F));
        const float light = dice.between(-0.06F, 0.16F);
        Path outline = rounded(blob(dice, {0, 0}, {radius * 1.4F, radius}, radius > 4.5F ? 9 : 6, 0.3F));
        for (glm::vec2& point : outline) point = lie * point.x + glm::vec2{-lie.y, lie.x} * point.y;
        const auto copy = [&](float scale, glm::vec2 shift) {
            Path moved = outline;
            for (glm::vec2& point : moved) point = at + point * scale + shift;
            return moved;
        };
        canvas.fill(copy(1 + 1.1F / radius, {0.4F, 0.8F}), tone(-0.55F, 0.75F), tone(-0.85F, 0.9F));
        canvas.fill(copy(1, {0, 0}), flint.tone(light), flint.tone(light - 0.3F));
        canvas.fill(copy(0.68F, glm::vec2{-0.2F, -0.2F} * radius), flint.tone(light + 0.3F),
                    flint.tone(light));
    }
};

void draw_soil(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const glm::vec3 wanted = channels_of(tint);
    const Palette loam(wanted * 1.02F);
    const Palette flint(glm::mix(wanted, glm::vec3(brightness_of(wanted)), 0.45F) + 26.F);
    canvas.set_ground(loam.tone(0));
    const auto earth_of = [&](Cell& cell) { return Earth{canvas, loam, flint, cell.dice, cell.size}; };

    sheet.pass({21, 12}, [&](Cell& cell) { earth_of(cell).mottles(); });
    sheet.pass({20, 17}, [&](Cell& cell) {
        const Earth earth = earth_of(cell);
        const glm::vec2 first = earth.spot();
        earth.clod(first);
        earth.clod(glm::mod(first + cell.size / 2.F, cell.size));
    });
    sheet.pass({12, 12}, [&](Cell& cell) {
        const Earth earth = earth_of(cell);
        earth.crumbs();
        const float bulk = (cell.balanced + 1) / 2;
        if (bulk < 0.2F) earth.rootlet();
        if (bulk > 0.3F) earth.pebble(2.2F + 7 * bulk * bulk * bulk);
    });
}

}  // namespace

const Artist soil{.draw = draw_soil,
                  .seed = 11,
                  .cells = {12, 12},
                  .cell_size = {44, 42},
                  .triangles_per_cell = 737,
                  .shape_size = {14, 10}};

}  // namespace scenery::art
