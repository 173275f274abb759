#pragma once

#include <string>

#include "renderer/gl/program.h"
#include "renderer/plan/fills.h"

namespace scenery {

/// shaders/variation.glsl, as it is for that finish.
[[nodiscard]] std::string variation_source(const Finish& finish);

/// `program` has that source, and is in use.
void set_variation_uniforms(const Gl& gl, const Program& program, const StyleFill& fill);

}  // namespace scenery
