#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <span>

#include "materials/artwork.h"

namespace scenery::art {

/// No fringe reaches further than this many world units.
inline constexpr float fringe_reach = 1;

/// One cross-section of a ribbon.
struct Nib {
    glm::vec2 at;
    float width;
    Color color;
};

/// Turns shapes into antialiased triangles, and drops those that miss the region. Lengths are world
/// units, from the origin last set.
class Canvas {
public:
    /// Appends to `artwork`, whose region runs from (0, 0) to `size`.
    Canvas(Artwork& artwork, glm::vec2 size) : artwork_(artwork), size_(size) {}

    void set_ground(Color color) { artwork_.ground = color; }

    /// Moves the origin. What is drawn next must stay between `low` and `high`, measured from there.
    void set_frame(glm::vec2 origin, glm::vec2 low, glm::vec2 high);

    /// A shape shaded from `top` to `bottom`. `outline` runs clockwise. It is convex, or has five or more
    /// corners that are all in sight of its middle.
    void fill(std::span<const glm::vec2> outline, Color top, Color bottom);
    void fill(std::span<const glm::vec2> outline, Color color) { fill(outline, color, color); }

    /// A band along two or more nibs. Its ends are cut square and left hard.
    void ribbon(std::span<const Nib> nibs);

    /// One side of a ridge: crisp along two or more nibs, and fading to nothing over their width to the right
    /// of the way they run, which is below a line that runs rightwards.
    void slope(std::span<const Nib> nibs);

    /// What lies between two clockwise outlines whose corners pair up, with a colour for each pair.
    void ring(std::span<const glm::vec2> outer, std::span<const glm::vec2> inner,
              std::span<const Color> colors);

    /// A pen stroke along three or more points, which swells to `width` and tapers at both ends.
    void stroke(std::span<const glm::vec2> path, float width, Color color);

    /// A patch that fades from `color` in its middle to nothing at `outline`.
    void wash(std::span<const glm::vec2> outline, Color color);

    /// A small hollow lit from above: `outline` in `shade`, with a lower lip.
    void pit(std::span<const glm::vec2> outline, Color shade, Color lip);

private:
    [[nodiscard]] bool misses(glm::vec2 low, glm::vec2 high) const;
    [[nodiscard]] std::uint32_t next_index() const;
    void vertex(glm::vec2 at, glm::vec2 fringe, Color color);
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);
    void quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d);

    Artwork& artwork_;
    glm::vec2 size_;
    glm::vec2 origin_{0};
    glm::vec2 low_{0};
    glm::vec2 high_{0};
};

}  // namespace scenery::art
