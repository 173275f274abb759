#pragma once

#include <scenery/types.h>

#include <glm/vec2.hpp>

#include "renderer/geometry/rect.h"

namespace scenery {

/// Maps between a layer's world units and the pixels being drawn, whose origin is at the top left.
struct Viewport {
    glm::dvec2 center{0};  ///< The world point that falls on `anchor`.
    double zoom = 1;
    glm::dvec2 anchor{0};  ///< The middle of the picture; elsewhere when only a part of it is drawn.
    glm::ivec2 size{0};

    [[nodiscard]] static Viewport of(const Camera& camera, glm::ivec2 size) {
        return {to_glm(camera.center), camera.zoom, glm::dvec2(size) / 2.0, size};
    }

    /// The same picture, in the units of a layer that is displaced by `(1 - parallax) * center`.
    [[nodiscard]] Viewport with_parallax(glm::dvec2 parallax) const {
        return {center * parallax, zoom, anchor, size};
    }
    [[nodiscard]] Viewport cropped(const IntRect& part) const {
        return {center, zoom, anchor - glm::dvec2(part.min), part.size()};
    }

    [[nodiscard]] glm::dvec2 to_pixel(glm::dvec2 world) const { return (world - center) * zoom + anchor; }
    [[nodiscard]] glm::dvec2 to_world(glm::dvec2 pixel) const { return (pixel - anchor) / zoom + center; }
    [[nodiscard]] Rect visible() const { return {to_world({0, 0}), to_world(glm::dvec2(size))}; }
    [[nodiscard]] IntRect pixels() const { return {{0, 0}, size}; }

    /// Where its first pixel is in a grid of that period which a pan by whole pixels moves with the world.
    [[nodiscard]] glm::ivec2 phase(int period) const;

    /// The pixels whose centres lie in `world`. Rectangles that share an edge share no pixel and miss none.
    [[nodiscard]] IntRect pixels_in(const Rect& world) const {
        const glm::dvec2 low = to_pixel(world.min);
        const glm::dvec2 high = to_pixel(world.max);
        return {{first_pixel(low.x, size.x), first_pixel(low.y, size.y)},
                {first_pixel(high.x, size.x), first_pixel(high.y, size.y)}};
    }

    /// The pixels that `world` reaches into at all.
    [[nodiscard]] IntRect pixels_touched(const Rect& world) const {
        return pixels_in(world.grown(0.5 / zoom));
    }

    /// As `pixels_touched`, with those that it only grazes.
    [[nodiscard]] IntRect pixels_round(const Rect& world) const {
        return pixels_in(world.grown(0.502 / zoom));
    }

    /// Round numbers put edges exactly on pixel centres, where rounding errors would part two abutting
    /// surfaces. Moving every edge back by this odd amount of a pixel makes that tie vanishingly rare.
    static constexpr double edge_bias = 0.00137;

private:
    [[nodiscard]] static int first_pixel(double edge, int limit) {
        return static_cast<int>(std::clamp(edge + (0.5 - edge_bias), 0.0, static_cast<double>(limit)));
    }
};

/// The camera moved as by dragging the picture `pixels` along.
[[nodiscard]] Camera panned(const Camera& camera, glm::dvec2 pixels);

/// The camera zoomed by `factor`, within its limits, with what is under `pixel` staying there.
[[nodiscard]] Camera zoomed_at(const Camera& camera, double factor, glm::dvec2 pixel, glm::ivec2 size);

/// The camera that just shows all of `world`.
[[nodiscard]] Camera fitted(const Rect& world, glm::ivec2 size);

/// Frame `frame` of the standard tour of `frames` frames around `start`.
[[nodiscard]] Camera tour_camera(const Camera& start, int frame, int frames);

}  // namespace scenery
