#pragma once

#include <cstdint>
#include <vector>

#include "renderer/geometry/outline.h"
#include "renderer/text/typeface.h"

namespace scenery {

/// Taken from the font's units through `frame`.
[[nodiscard]] std::vector<Contour> glyph_contours(const Typeface& font, std::uint32_t glyph,
                                                  const Transform& frame);

}  // namespace scenery
