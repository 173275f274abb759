#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "materials/art/artists.h"
#include "materials/art/palette.h"
#include "materials/art/shapes.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

/// The surface over one cell.
struct Ripples {
    Canvas& canvas;
    const Palette& depths;
    Dice& dice;
    glm::vec2 size;

    [[nodiscard]] Color tone(float light, float opacity) const {
        return faded(depths.tone(light, -light * 0.6F), opacity);
    }
    [[nodiscard]] glm::vec2 spot() const { return dice.point({0, 0}, size); }

    /// A flat, swaying sliver of reflection with pointed ends.
    void sliver(glm::vec2 middle, glm::vec2 extent, int steps, Color color) const {
        const float phase = dice.between(0, 1);
        std::vector<Nib> nibs;
        for (int i = 0; i <= steps; ++i) {
            const float along = fraction(i, steps);
            const glm::vec2 offset{(along - 0.5F) * extent.x, extent.x * 0.022F * wave(along * 1.2F + phase)};
            const float swell = arch(along) * (0.8F + 0.2F * wave(along * 1.5F + 3 * phase));
            nibs.push_back({middle + offset, extent.y * swell, color});
        }
        canvas.ribbon(nibs);
    }

    /// A wavelet that rises to a soft peak. Light runs along its crest, and its face is dark. Returns the
    /// peak.
    glm::vec2 wavelet(glm::vec2 middle) const {
        constexpr int steps = 24;
        const float length = dice.between(42, 82);
        const float height = dice.between(3, 5.5F);
        const float peaks = length / dice.between(34, 52);
        const float phase = dice.between(0.05F, 0.45F);
        const float skew = dice.around_zero(0.2F);
        const auto point = [&](float along) {
            const float rise = (1 + wave((along - 0.5F) * peaks + phase)) / 2;
            return middle + glm::vec2{(along - 0.5F + skew * arch(along) * 0.5F) * length,
                                      -height * (rise + rise * rise) / 2};
        };
        std::vector<Nib> face;
        std::vector<Nib> crest;
        for (int i = 0; i <= steps; ++i) {
            const float along = fraction(i, steps);
            const float strength = arch(along);
            face.push_back({point(along), 9 * strength, tone(-0.32F, 0.7F * strength)});
            crest.push_back({point(along), 1.9F * strength * strength + 0.4F * strength,
                             tone(0.75F, 0.3F + 0.55F * strength)});
        }
        canvas.slope(face);
        canvas.ribbon(crest);
        return point(0.5F + (0.25F - phase) / peaks);
    }

    /// A star of four rays.
    void glint(glm::vec2 at, float radius) const {
        Path star;
        for (int i = 0; i < 8; ++i)
            star.push_back(at +
                           heading(fraction(i, 8)) * glm::vec2{1.25F, 1} * radius * (i % 2 == 0 ? 1 : 0.26F));
        canvas.wash(blob(dice, at, glm::vec2(radius * 1.3F), 8, 0), tone(1, 0.6F));
        canvas.fill(star, color_of((channels_of(depths.tone(1)) + 255.F) / 2.F));
    }
};

void draw_water(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const Palette depths(channels_of(tint));
    canvas.set_ground(depths.tone(0));

    sheet.pass({42, 10}, [&](Cell& cell) {
        const Ripples ripples{canvas, depths, cell.dice, cell.size};
        const glm::vec2 at = ripples.spot();
        for (const float side : {-1.F, 1.F}) {
            const glm::vec2 extent = cell.dice.point({48, 7}, {80, 12});
            const glm::vec2 middle{at.x, cell.size.y / 2 + side * 7 + (at.y - cell.size.y / 2) * 0.4F};
            ripples.sliver(middle, extent, 18, ripples.tone(side * -0.24F, 0.42F));
        }
    });
    sheet.pass({60, 16}, [&](Cell& cell) {
        const Ripples ripples{canvas, depths, cell.dice, cell.size};
        for (int i = 0; i < 2; ++i) {
            const glm::vec2 at = ripples.spot();
            ripples.sliver(at, cell.dice.point({8, 1}, {24, 1.8F}), 6,
                           ripples.tone(i == 0 ? 0.7F : -0.35F, 0.55F));
        }
        if (cell.balanced < -0.3F) return;
        const glm::vec2 stagger{cell.index.y % 2 == 0 ? -cell.size.x / 4 : cell.size.x / 4, 0};
        const glm::vec2 peak = ripples.wavelet(cell.size / 2.F + stagger + cell.dice.jitter({12, 10}));
        if (cell.balanced > 0.85F) ripples.glint(peak, cell.dice.between(2.5F, 4.5F));
    });
}

}  // namespace

const Artist water{.draw = draw_water,
                   .seed = 13,
                   .cells = {13, 16},
                   .cell_size = {45, 30},
                   .triangles_per_cell = 459,
                   .shape_size = {56, 10}};

}  // namespace scenery::art
