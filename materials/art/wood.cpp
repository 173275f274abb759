#include <algorithm>
#include <array>
#include <cmath>

#include "materials/art/artists.h"
#include "materials/art/palette.h"
#include "materials/art/shapes.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

/// How far each row of the period is shifted, so that no butt joint lies near one in the next row.
constexpr std::array<float, 6> plank_shifts{0, 168, 58, 222, 108, 262};
constexpr std::array<float, 3> plank_lights{-0.045F, 0.015F, 0.075F};

/// Where the grain parts: around a knot, or around the long figure of a flat-sawn board.
struct GrainEye {
    glm::vec2 at;
    glm::vec2 radii;
    bool knot;
};

GrainEye roll_eye(Dice& dice, glm::vec2 size) {
    const bool knot = dice.chance(0.55F);
    const glm::vec2 radii = knot ? dice.point({9, 5}, {14, 7.5F}) : dice.point({45, 6}, {80, 10});
    const glm::vec2 margin{radii.x + 36, 23};
    return {dice.point(margin, size - margin), radii, knot};
}

/// One plank, `size` large, whose left end is at `left`.
struct Plank {
    Canvas& canvas;
    const Palette& timber;
    Dice& dice;
    float left;
    glm::vec2 size;
    float light;
    float hue;
    float phase;
    GrainEye eye;

    [[nodiscard]] Color tone(float lighter, float opacity = 1) const {
        return faded(timber.tone(light + lighter, hue), opacity);
    }

    /// Bends a point of a straight-grained plank by the slow sway of this one. The long edges stay put.
    [[nodiscard]] glm::vec2 swayed(glm::vec2 point) const {
        const float sway =
            3 * wave(point.x / 290 + phase) + 1.1F * wave(point.x / 97 + point.y / 90 + 3 * phase);
        return {left + point.x, point.y + sway * wave(point.y / size.y / 2)};
    }

    /// The fibre that runs at height `y`, parting around the eye.
    [[nodiscard]] Path fibre(float y, float from, float to) const {
        const float off = y - eye.at.y;
        const float room = off < 0 ? eye.at.y : size.y - eye.at.y;
        const float ease = 1 - std::abs(off) / room;
        const int steps = 2 + static_cast<int>((to - from) / 9);
        Path path;
        for (int i = 0; i <= steps; ++i) {
            const float x = from + (to - from) * fraction(i, steps);
            const float swell = eye.radii.y * bump((x - eye.at.x) / (eye.radii.x * 1.5F + 22));
            path.push_back(swayed({x, y + std::copysign(swell * ease, off)}));
        }
        return path;
    }

    [[nodiscard]] Path any_fibre(float y, float shortest, float longest) const {
        const float length = dice.between(shortest, longest);
        const float from = dice.between(-length / 2, size.x - length / 2);
        return fibre(y, std::max(from, 4.F), std::min(from + length, size.x - 4));
    }

    void body() const {
        const glm::vec2 corner{left, 0};
        const Path outline = worn_box(dice, corner + 1.3F, corner + size - 1.3F, 4, 0.4F, 32);
        canvas.fill(outline, tone(0.06F), tone(-0.03F));
    }

    void grain() const {
        for (int i = 0; i < 8; ++i) {
            const Path band = any_fibre(8 + (size.y - 16) * fraction(i, 7), 140, 320);
            canvas.stroke(band, dice.between(4, 9), tone(i % 2 == 0 ? 0.34F : -0.26F, 0.3F));
        }
        for (int i = 0; i < 13; ++i) {
            const float y = 6 + (size.y - 12) * fraction(i, 12) + dice.around_zero(1.3F);
            const Path line = any_fibre(y, 150, 420);
            const float weight = dice.between(0, 1);
            canvas.stroke(line, 0.6F + weight * 0.9F, tone(-0.55F, 0.3F + weight * 0.35F));
        }
        for (int i = 0; i < 22; ++i) {
            const Path fleck = any_fibre(dice.between(5, size.y - 5), 18, 50);
            canvas.stroke(fleck, 0.8F, tone(i % 2 == 0 ? 0.6F : -0.5F, 0.35F));
        }
    }

    /// A ring of the eye, `scale` times its size, left a little open as a pen would.
    [[nodiscard]] Path ring(float scale) const {
        const float start = dice.between(0, 1);
        Path path;
        for (int i = 0; i <= 22; ++i) {
            glm::vec2 spoke = heading(start + fraction(i, 23));
            if (!eye.knot) spoke.y *= 0.55F + 0.45F * std::abs(spoke.y);
            path.push_back(swayed(eye.at + spoke * eye.radii * scale));
        }
        return path;
    }

    void figure() const {
        canvas.fill(ring(0.9F), tone(-0.4F, eye.knot ? 0.4F : 0.12F));
        for (const float scale : {0.92F, 0.6F, 0.3F}) canvas.stroke(ring(scale), 1, tone(-0.6F, 0.5F));
        if (eye.knot) canvas.fill(ring(0.36F), tone(-0.68F, 0.7F));
    }

    void edges() const {
        const glm::vec2 stray{4, 0.4F};
        canvas.stroke(wobbly_line(dice, {left + 4, 3.2F}, {left + size.x - 6, 3.2F}, 12, stray), 2,
                      tone(0.65F, 0.5F));
        canvas.stroke(
            wobbly_line(dice, {left + 5, size.y - 3.2F}, {left + size.x - 3, size.y - 3.2F}, 12, stray), 3.4F,
            tone(-0.5F, 0.35F));
        canvas.stroke(wobbly_line(dice, {left + 3.2F, 4}, {left + 3.2F, size.y - 6}, 4, {0.3F, 2}), 1.6F,
                      tone(0.6F, 0.4F));
    }

    /// Two nails and a drying split at the end `x`; `inwards` is 1 or -1.
    void end(float x, float inwards) const {
        for (const float y : {16.F, size.y - 16}) {
            const glm::vec2 at = glm::vec2{left + x + inwards * 13, y} + dice.jitter({1.5F, 2});
            canvas.fill(blob(dice, at + glm::vec2{0.3F, 0.9F}, {3, 3}, 9, 0.1F), tone(0.6F, 0.45F));
            canvas.fill(blob(dice, at, {2.6F, 2.6F}, 9, 0.1F), tone(-0.8F, 0.9F));
            canvas.fill(blob(dice, at - 0.7F, {0.9F, 0.8F}, 5, 0), tone(0.5F, 0.6F));
        }
        if (!dice.chance(0.6F)) return;
        const glm::vec2 start{x + inwards, dice.between(23, size.y - 23)};
        const glm::vec2 run{inwards * dice.between(16, 42), 0};
        const Color ink = tone(-0.85F, 0.8F);
        const std::array<Nib, 3> split{{{swayed(start), 2.2F, ink},
                                        {swayed(start + run * 0.4F), 1, ink},
                                        {swayed(start + run), 0, tone(-0.8F, 0.3F)}}};
        canvas.ribbon(split);
    }
};

void draw_wood(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const Palette timber(channels_of(tint) * 1.04F);
    canvas.set_ground(timber.tone(-0.88F));

    sheet.pass({std::ranges::max(plank_shifts) + 1, 1}, [&](Cell& cell) {
        const glm::vec<2, std::size_t> index = cell.index;
        const Plank plank{.canvas = canvas,
                          .timber = timber,
                          .dice = cell.dice,
                          .left = plank_shifts[index.y],
                          .size = cell.size,
                          .light = plank_lights[(index.x + 2 * index.y) % plank_lights.size()],
                          .hue = cell.balanced * 0.07F,
                          .phase = cell.dice.between(0, 1),
                          .eye = roll_eye(cell.dice, cell.size)};
        plank.body();
        plank.grain();
        plank.figure();
        plank.edges();
        plank.end(0, 1);
        plank.end(cell.size.x, -1);
    });
}

}  // namespace

const Artist wood{.draw = draw_wood,
                  .seed = 1,
                  .cells = {3, 6},
                  .cell_size = {320, 64},
                  .triangles_per_cell = 4900,
                  .shape_size = {140, 10},
                  .bond = {plank_shifts, 64}};

}  // namespace scenery::art
