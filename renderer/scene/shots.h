#pragma once

#include <scenery/types.h>

#include <optional>
#include <span>

#include "renderer/scene/easing.h"
#include "renderer/scene/unknown_keys.h"

namespace scenery {

struct Shot {
    double time = 0;
    Camera camera;
    Ease ease = Ease::smooth;  ///< Of the way to the next.
    PropertyList properties;
    UnknownKeys unknown;

    bool operator==(const Shot&) const = default;
};

/// That of a shot which names none, in that version of the format.
[[nodiscard]] inline Ease default_shot_ease(int version) {
    return version == 1 ? Ease::in_out : Ease::smooth;
}

/// The camera at `time`, eased from shot to shot with the zoom interpolated logarithmically. It holds still
/// before the first shot and after the last. `shots` are in order of time; two at one time make a cut.
[[nodiscard]] std::optional<Camera> camera_at(std::span<const Shot> shots, double time);

/// With its zoom times `factor`, within its limits.
[[nodiscard]] Camera magnified(Camera camera, double factor);

}  // namespace scenery
