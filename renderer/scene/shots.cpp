#include "renderer/scene/shots.h"

#include <algorithm>
#include <cmath>

namespace scenery {

std::optional<Camera> camera_at(std::span<const Shot> shots, double time) {
    if (shots.empty()) return std::nullopt;
    const auto next = std::ranges::upper_bound(shots, time, {}, &Shot::time);
    if (next == shots.begin()) return shots.front().camera;
    if (next == shots.end()) return shots.back().camera;

    const auto share_of = [&](double (*value)(const Camera&)) {
        const auto key = [&](int step) {
            return EasedKey{next[step].time, value(next[step].camera), next[step].ease};
        };
        EasedStretch stretch{.from = key(-1), .to = key(0)};
        if (next - 1 != shots.begin()) stretch.before = key(-2);
        if (next + 1 != shots.end()) stretch.after = key(1);
        return stretch.share_at(time);
    };
    const Camera& from = next[-1].camera;
    const Camera& to = next->camera;
    const Vec2 center{
        std::lerp(from.center.x, to.center.x, share_of([](const Camera& each) { return each.center.x; })),
        std::lerp(from.center.y, to.center.y, share_of([](const Camera& each) { return each.center.y; }))};
    return magnified(
        {center, from.zoom},
        std::pow(to.zoom / from.zoom, share_of([](const Camera& each) { return std::log(each.zoom); })));
}

Camera magnified(Camera camera, double factor) {
    camera.zoom = std::clamp(camera.zoom * factor, Camera::min_zoom, Camera::max_zoom);
    return camera;
}

}  // namespace scenery
