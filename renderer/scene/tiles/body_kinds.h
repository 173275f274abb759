#pragma once

#include "renderer/scene/tiles/shape.h"

namespace scenery {

/// Whether each top edge is a floor of its own, which stacking two boxes into one would lose.
[[nodiscard]] bool is_platform(const Metadata& metadata);

/// What its property `body` says; without that, what its names do.
[[nodiscard]] BodyKind kind_said_by(const Metadata& metadata);

}  // namespace scenery
