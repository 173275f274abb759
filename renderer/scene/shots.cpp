#include "renderer/scene/shots.h"

#include <algorithm>
#include <cmath>

namespace scenery {

std::optional<Camera> camera_at(std::span<const Shot> shots, double time) {
    if (shots.empty()) return std::nullopt;
    const auto next = std::ranges::upper_bound(shots, time, {}, &Shot::time);
    if (next == shots.begin()) return shots.front().camera;
    if (next == shots.end()) return shots.back().camera;

    const Shot& last = *(next - 1);
    const double linear = (time - last.time) / (next->time - last.time);
    const double eased = linear * linear * (3 - 2 * linear);
    const Camera& from = last.camera;
    const Camera& to = next->camera;
    return Camera{
        {std::lerp(from.center.x, to.center.x, eased), std::lerp(from.center.y, to.center.y, eased)},
        std::clamp(from.zoom * std::pow(to.zoom / from.zoom, eased), Camera::min_zoom, Camera::max_zoom)};
}

}  // namespace scenery
