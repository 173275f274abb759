#pragma once

#include <span>
#include <vector>

#include "materials/bitmap.h"
#include "renderer/geometry/rect.h"

// A copy is a picture at one size.

namespace scenery {

/// The sizes worth making along with `sampled`, so that zooming seldom reads the file again.
[[nodiscard]] std::vector<glm::ivec2> sizes_to_zoom_with(glm::ivec2 size,
                                                         std::span<const glm::ivec2> sampled);

/// `region` of `image` at each of `sizes`, premultiplied. Nothing outside the region is in them.
[[nodiscard]] std::vector<Bitmap> make_copies(const Bitmap& image, const IntRect& region,
                                              std::span<const glm::ivec2> sizes);

[[nodiscard]] Bitmap cropped(const Bitmap& image, const IntRect& region);

}  // namespace scenery
