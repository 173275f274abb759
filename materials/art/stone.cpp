#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <vector>

#include "materials/art/artists.h"
#include "materials/art/piece.h"
#include "materials/art/sheet.h"

namespace scenery::art {
namespace {

constexpr std::array<float, 2> stone_shifts{0, 54};

/// The room for one stone, up to the middle of its joints. Clockwise from the top left.
using Bed = std::array<glm::vec2, 4>;

glm::vec2 size_of_bed(const Bed& bed) {
    return glm::vec2{bed[1].x + bed[2].x - bed[0].x - bed[3].x, bed[2].y + bed[3].y - bed[0].y - bed[1].y} /
           2.F;
}

/// Parts a bed along a slanting joint: into left and right if `upright`, else into upper and lower.
std::array<Bed, 2> parted(Dice& dice, const Bed& bed, bool upright) {
    const glm::vec2 size = size_of_bed(bed);
    const float off_centre = dice.between(0.04F, upright ? 0.2F : 0.15F);
    const float share = 0.5F + (dice.chance(0.5F) ? off_centre : -off_centre);
    const float slant = dice.around_zero(upright ? 0.11F * size.y / size.x : 0.045F * size.x / size.y);
    if (upright) {
        const glm::vec2 top = glm::mix(bed[0], bed[1], share + slant);
        const glm::vec2 bottom = glm::mix(bed[3], bed[2], share - slant);
        return {{{bed[0], top, bottom, bed[3]}, {top, bed[1], bed[2], bottom}}};
    }
    const glm::vec2 left = glm::mix(bed[0], bed[3], share + slant);
    const glm::vec2 right = glm::mix(bed[1], bed[2], share - slant);
    return {{{bed[0], bed[1], right, left}, {left, right, bed[2], bed[3]}}};
}

/// Two to four beds that fill `whole`.
std::vector<Bed> lay_beds(Dice& dice, const Bed& whole) {
    const bool upright = dice.chance(0.68F);
    std::vector<Bed> beds;
    for (const Bed& half : parted(dice, whole, upright)) {
        const bool slender = upright && size_of_bed(half).x < size_of_bed(whole).x / 2;
        if (dice.chance(slender || !upright ? 0.85F : 0.25F)) {
            for (const Bed& quarter : parted(dice, half, !upright)) beds.push_back(quarter);
        } else {
            beds.push_back(half);
        }
    }
    return beds;
}

/// A stone that fits `bed`, with its corners knocked off and its sides hewn unevenly.
Path hewn(Dice& dice, Bed bed) {
    const glm::vec2 size = size_of_bed(bed);
    const float most_lost = std::min(size.x, size.y) * 0.27F;
    constexpr Bed inwards{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    for (std::size_t i = 0; i < bed.size(); ++i)
        bed[i] += inwards[i] * dice.point({1.6F, 1.5F}, {2.4F, 2.5F});

    Path outline;
    for (std::size_t i = 0; i < bed.size(); ++i) {
        const glm::vec2 from = bed[i];
        const glm::vec2 to = bed[(i + 1) % bed.size()];
        const glm::vec2 along = glm::normalize(to - from);
        const glm::vec2 lost = dice.point({0.4F, 0.4F}, {1, 1});
        const glm::vec2 start = from + along * most_lost * lost.x * lost.x;
        const glm::vec2 end = to - along * most_lost * lost.y * lost.y;
        const int steps = 2 + static_cast<int>(glm::distance(start, end) / 28);
        for (int step = 0; step <= steps; ++step) {
            const float sunk = dice.between(-0.3F, step == 0 || step == steps ? 1.3F : 0.6F);
            outline.push_back(glm::mix(start, end, fraction(step, steps)) +
                              glm::vec2{-along.y, along.x} * sunk);
        }
    }
    return outline;
}

/// Eases each corner over a short way, and so keeps the sides flat.
Path with_corners_eased(const Path& outline) {
    Path eased;
    glm::vec2 from = outline.back();
    for (const glm::vec2 to : outline) {
        const float share = std::min(0.3F, 1.6F / glm::distance(from, to));
        eased.insert(eased.end(), {glm::mix(from, to, share), glm::mix(to, from, share)});
        from = to;
    }
    return eased;
}

void dress_stone(Dice& dice, const Piece& block) {
    const glm::vec2 half = block.half_size();
    const int bulk = static_cast<int>(half.x * half.y / 100);
    block.body(0.07F, -0.05F, 1.15F);
    block.mottles(4 + bulk / 2, 0.5F, 0.4F);

    // The chiselled margin is of uneven width.
    Path face = block.inset({3.4F, 3.4F});
    float swell = 0;
    for (std::size_t i = 0; i < face.size(); ++i) {
        if (i % 2 == 1) swell = dice.between(-0.45F, 0.6F);
        face[i] += (face[i] - block.outline()[i]) * swell - glm::vec2{0.3F, 0.5F};
    }
    block.bevel(block.outline(), face, block.tone(0.62F, 0.7F), block.tone(-0.5F, 0.62F));

    for (int left = dice.count(0, 1) + bulk / 6; left > 0; --left) {
        const glm::vec2 at = block.spot({16, 11});
        for (int i = dice.count(2, 3); i > 0; --i) {
            const glm::vec2 stroke = glm::vec2{1, -0.75F} * dice.between(1.8F, 3.4F);
            block.score(at + glm::vec2{4.2F, 0.6F} * static_cast<float>(i - 2), stroke, 0.42F);
        }
    }
    block.pits(1 + bulk / 3);
    block.specks(3 + 2 * bulk, 0.42F);
    if (dice.chance(0.3F)) block.crack(block.edge_point(), 2.4F, 0.62F);
}

void draw_stone(Sheet& sheet, Color tint) {
    Canvas& canvas = sheet.canvas();
    const glm::vec3 wanted = channels_of(tint);
    const float lift = lift_for_pale(wanted);
    canvas.set_ground(Palette(warmed(wanted, 1)).tone(lift - 0.47F));

    sheet.pass({56, 2}, [&](Cell& cell) {
        Dice& dice = cell.dice;
        const float left = stone_shifts[cell.index.y % 2];
        const float right = left + cell.size.x;
        const std::vector<Bed> beds =
            lay_beds(dice, {{{left, 0}, {right, 0}, {right, cell.size.y}, {left, cell.size.y}}});
        float side = dice.chance(0.5F) ? 1 : -1;
        for (const Bed& bed : beds) {
            // Large stones stray least from the tint, and more joints make all lighter: cells match from
            // afar.
            const glm::vec2 size = size_of_bed(bed);
            const float freedom = std::min(1.F, 1900 / (size.x * size.y));
            const float light = lift + 0.012F * static_cast<float>(beds.size()) - 0.04F +
                                side * freedom * dice.between(0.03F, 0.15F);
            const Palette rock(warmed(wanted * 1.13F, dice.around_zero(0.9F) * freedom));
            dress_stone(dice, Piece(canvas, dice, rock, light, with_corners_eased(hewn(dice, bed))));
            side = -side;
        }
    });
}

}  // namespace

const Artist stone{.draw = draw_stone,
                   .seed = 5,
                   .cells = {6, 6},
                   .cell_size = {108, 72},
                   .triangles_per_cell = 2900,
                   .shape_size = {30, 20},
                   .bond = {stone_shifts, 30}};

}  // namespace scenery::art
