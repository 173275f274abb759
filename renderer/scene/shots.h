#pragma once

#include <scenery/types.h>

#include <optional>
#include <span>

#include "renderer/scene/unknown_keys.h"

namespace scenery {

struct Shot {
    double time = 0;
    Camera camera;
    UnknownKeys unknown;

    bool operator==(const Shot&) const = default;
};

/// The camera at `time`, eased from shot to shot with the zoom interpolated logarithmically. It holds still
/// before the first shot and after the last. `shots` are in order of time; two at one time make a cut.
[[nodiscard]] std::optional<Camera> camera_at(std::span<const Shot> shots, double time);

}  // namespace scenery
