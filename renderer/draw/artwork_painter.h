#pragma once

#include "materials/artwork.h"
#include "renderer/geometry/transform.h"
#include "renderer/gl/program.h"
#include "renderer/gl/render_target.h"

namespace scenery {

/// Draws vector artwork into a framebuffer, for the baker and for a view alike.
class ArtworkPainter {
public:
    explicit ArtworkPainter(const Gl& gl);

    /// Fills `area` of the bound `RenderTarget`, and leaves blending on. `to_pixels` takes the artwork's
    /// world units to pixels past that area's corner; the top is row 0.
    /// It draws `most_triangles` from `first_triangle` on, and the ground only before the first.
    void paint(const Artwork& artwork, const Transform& to_pixels, const IntRect& area,
               std::size_t first_triangle = 0, std::size_t most_triangles = SIZE_MAX) const;

private:
    const Gl& gl_;
    Program program_;
};

/// Makes `target` anew if it is missing or smaller than `size`.
void grow_target(const Gl& gl, std::optional<RenderTarget>& target, glm::ivec2 size);

}  // namespace scenery
