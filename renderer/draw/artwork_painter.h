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
    void paint(const Artwork& artwork, const Transform& to_pixels, const IntRect& area) const;

private:
    const Gl& gl_;
    Program program_;
};

/// Makes `target` anew if it is missing or smaller than `size`.
void grow_target(const Gl& gl, std::optional<RenderTarget>& target, glm::ivec2 size);

}  // namespace scenery
