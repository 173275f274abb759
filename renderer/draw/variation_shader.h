#pragma once

#include <string>

#include "renderer/gl/program.h"
#include "renderer/scene/finishes.h"

namespace scenery {

/// shaders/variation.glsl, as it is for that finish.
[[nodiscard]] std::string variation_source(const Finish& finish);

/// `program` has that source, and is in use. `hard_texels`: they are magnified, and not smoothed.
void set_variation_uniforms(const Gl& gl, const Program& program, const Finish& finish, bool hard_texels);

}  // namespace scenery
