#include "renderer/geometry/viewport.h"

#include <cmath>
#include <glm/common.hpp>
#include <numbers>

#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

Camera within_limits(glm::dvec2 center, double zoom) {
    return {{std::clamp(center.x, -max_coordinate, max_coordinate),
             std::clamp(center.y, -max_coordinate, max_coordinate)},
            std::clamp(zoom, Camera::min_zoom, Camera::max_zoom)};
}

}  // namespace

glm::ivec2 Viewport::phase(int period) const {
    constexpr double off_round_numbers = 0.2137;
    return glm::mod(-glm::floor(to_pixel({0, 0}) + off_round_numbers), static_cast<double>(period));
}

Camera panned(const Camera& camera, glm::dvec2 pixels) {
    return within_limits(to_glm(camera.center) - pixels / camera.zoom, camera.zoom);
}

Camera zoomed_at(const Camera& camera, double factor, glm::dvec2 pixel, glm::ivec2 size) {
    const Viewport before = Viewport::of(camera, size);
    const double zoom = std::clamp(camera.zoom * factor, Camera::min_zoom, Camera::max_zoom);
    return within_limits(before.to_world(pixel) - (pixel - before.anchor) / zoom, zoom);
}

Camera fitted(const Rect& world, glm::ivec2 size) {
    const glm::dvec2 zoom = glm::dvec2(size) / world.size();
    return within_limits(world.center(), std::min(zoom.x, zoom.y));
}

Camera tour_camera(const Camera& start, int frame, int frames) {
    const double angle = 2 * std::numbers::pi * frame / frames;
    const glm::dvec2 sway{600 * std::sin(angle), 300 * std::sin(3 * angle)};
    return within_limits(to_glm(start.center) + sway / start.zoom,
                         start.zoom * std::exp2(1.3 * std::sin(2 * angle)));
}

}  // namespace scenery
