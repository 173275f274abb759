#pragma once

#include <cstdint>
#include <vector>

#include "renderer/geometry/outline.h"
#include "renderer/text/typeface.h"

namespace scenery {

/// Adds a glyph's contours, taken from the font's units through `frame`.
void append_glyph(const Typeface& font, std::uint32_t glyph, const Transform& frame,
                  std::vector<Contour>& contours);

}  // namespace scenery
