#pragma once

#include <functional>

#include "renderer/draw/draw_target.h"
#include "renderer/scene/blend.h"

namespace scenery {

/// Calls `draw` with the blend function of that mode, and then sets the usual one again. To multiply into a
/// target that may be clear takes two calls.
void draw_blended(const Gl& gl, Blend blend, const DrawTarget& target, const std::function<void()>& draw);

}  // namespace scenery
