#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "app/editor/editor.h"

namespace scenery {

/// Moves the picture as a trackpad asks: scrolling pans, and with Ctrl it zooms about the pointer.
///
/// Fractions of a notch act at once. Whole notches, which are all that X11 gives, glide over a few frames.
class TrackpadScrolling {
public:
    explicit TrackpadScrolling(Editor& editor) : editor_(editor) {}

    void scroll(glm::dvec2 notches, double pixels_a_notch, const Pointer& pointer);
    /// Call it for each frame while `gliding`.
    void glide(double seconds);
    void finish_glide();
    [[nodiscard]] bool gliding() const { return to_come_ != glm::dvec3(0); }

private:
    /// Pixels to pan in x and y, and notches to zoom in z.
    void apply(glm::dvec3 motion);

    Editor& editor_;
    Pointer pointer_;
    glm::dvec3 to_come_{0};
    /// The picture moves by whole pixels, so that it stays sharp and a kept one can be shifted.
    glm::dvec2 spare_pixels_{0};
};

}  // namespace scenery
