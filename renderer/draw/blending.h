#pragma once

#include <functional>

#include "renderer/draw/draw_target.h"
#include "renderer/scene/blend.h"

namespace scenery {

/// Calls `draw` with the blend function of that mode, and then sets the usual one again. To multiply into a
/// target that may be clear takes two calls. The first is of `draw_over_white`, if that is given: it gives
/// the same pixels laid on white, which saves a rounding.
void draw_blended(const Gl& gl, Blend blend, const DrawTarget& target, const std::function<void()>& draw,
                  const std::function<void()>& draw_over_white = {});

}  // namespace scenery
