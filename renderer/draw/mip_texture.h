#pragma once

#include "materials/mip_pixels.h"
#include "renderer/gl/handles.h"

namespace scenery {

/// A trilinear texture with a whole mip chain, through at most one glGenerateMipmap. It is left bound, and
/// never changed again. Throws `Error` if the driver cannot make it.
[[nodiscard]] Texture upload_mips(const Gl& gl, const MipPixels& mips, GLint wrap);

/// The same in two steps.
[[nodiscard]] Texture upload_base(const Gl& gl, const MipPixels& mips, GLint wrap);
[[nodiscard]] Texture finish_mips(const Gl& gl, Texture texture, const MipPixels& mips);

}  // namespace scenery
