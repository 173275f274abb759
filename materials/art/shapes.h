#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "materials/art/dice.h"

namespace scenery::art {

using Path = std::vector<glm::vec2>;

/// A sine with a period of 1. Plain arithmetic, because `std::sin` differs between C libraries.
[[nodiscard]] float wave(float turns);

/// The unit vector that many turns clockwise from the x axis.
[[nodiscard]] glm::vec2 heading(float turns);

/// A smooth hill: 1 at 0, and 0 from -1 and 1 outwards.
[[nodiscard]] float bump(float x);

/// Rises from 0 at 0 to 1 at a half, and falls to 0 at 1.
[[nodiscard]] inline float arch(float along) {
    return 4 * along * (1 - along);
}

/// `step` of `steps` as a fraction.
[[nodiscard]] inline float fraction(int step, int steps) {
    return static_cast<float>(step) / static_cast<float>(steps);
}

/// A clockwise ellipse whose corners each fall short of it by up to `roughness`, a share of the radius.
[[nodiscard]] Path blob(Dice& dice, glm::vec2 center, glm::vec2 radii, int corners, float roughness);

/// A grain of sand: the cheapest shape, for radii up to about 1.5.
[[nodiscard]] inline Path grain_of_sand(Dice& dice, glm::vec2 center, float radius) {
    return blob(dice, center, glm::vec2(radius), 4, 0.45F);
}

/// `outline` with each corner cut off, so with twice as many.
[[nodiscard]] Path rounded(const Path& outline);

/// A line of `steps` pieces whose inner points stray by up to `stray` on each axis.
[[nodiscard]] Path wobbly_line(Dice& dice, glm::vec2 from, glm::vec2 to, int steps, glm::vec2 stray);

/// A clockwise box with worn corners and unsteady sides, with a point about every `spacing`.
[[nodiscard]] Path worn_box(Dice& dice, glm::vec2 low, glm::vec2 high, float wear, float stray,
                            float spacing);

}  // namespace scenery::art
