#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "materials/art/canvas.h"
#include "materials/art/dice.h"
#include "materials/art/palette.h"
#include "materials/art/shapes.h"

namespace scenery::art {

/// `tint` made warmer, or cooler below 0, by up to about 8 levels at 1. Unlike a hue, it shows in greys.
[[nodiscard]] glm::vec3 warmed(glm::vec3 tint, float warmth);

/// How much lighter to draw all of a finish whose tint is too pale to make up for its dark joints.
[[nodiscard]] float lift_for_pale(glm::vec3 tint);

/// One stone, tile or plate that stands out of its joints, lit from the top left.
class Piece {
public:
    /// `outline` runs clockwise and is about convex. Every tone is `light` lighter than `palette`'s.
    Piece(Canvas& canvas, Dice& dice, const Palette& palette, float light, Path outline);

    [[nodiscard]] Color tone(float lighter, float opacity = 1) const;

    [[nodiscard]] const Path& outline() const { return outline_; }
    [[nodiscard]] glm::vec2 middle() const { return middle_; }
    [[nodiscard]] glm::vec2 half_size() const { return half_size_; }

    /// The outline drawn `depth` further in on each axis.
    [[nodiscard]] Path inset(glm::vec2 depth) const;

    /// A random point on the outline.
    [[nodiscard]] glm::vec2 edge_point() const;

    /// A random point, about `margin` or more inside the outline.
    [[nodiscard]] glm::vec2 spot(glm::vec2 margin) const;

    /// The face, shaded from `top` to `bottom`, in an inked edge that is heavier below and to the right.
    void body(float top, float bottom, float ink) const;

    /// Colours the band between two outlines by the way it faces: `lit` towards the light, `shaded` away.
    void bevel(const Path& outer, const Path& inner, Color lit, Color shaded) const;

    /// Light and dark patches by turns, whose radii are up to `share` of the piece's.
    void mottles(int count, float share, float opacity) const;
    void specks(int count, float opacity) const;
    void pits(int count) const;

    /// A short scratch along `half` and its opposite, with a lit lower lip.
    void score(glm::vec2 at, glm::vec2 half, float opacity) const;

    /// A crack that runs in from `start`, `share` of the way to the middle.
    void crack(glm::vec2 start, float width, float share) const;

private:
    Canvas& canvas_;
    Dice& dice_;
    Palette palette_;
    float light_;
    Path outline_;
    std::vector<float> distances_{0.F};  ///< Along the outline to each corner, and back to the first.
    glm::vec2 middle_{0};
    glm::vec2 half_size_{0};
};

}  // namespace scenery::art
