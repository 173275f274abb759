#pragma once

#include "materials/bitmap.h"
#include "renderer/geometry/rect.h"
#include "renderer/scene/image_asset.h"
#include "renderer/scene/tiles/tile_table.h"

// Work on bitmaps with straight alpha.

namespace scenery {

/// Where `area` reaches past the picture, the nearest pixel goes on.
[[nodiscard]] Bitmap padded_crop(const Bitmap& picture, const IntRect& area);
void paste(Bitmap& picture, const Bitmap& part, glm::ivec2 corner);
[[nodiscard]] Bitmap resized(Bitmap picture, glm::ivec2 size, Filter filter);
[[nodiscard]] Bitmap tinted(Bitmap picture, Color tint);
[[nodiscard]] Bitmap picture_of(const Tile& tile);

/// Round the pixels within `area` that are not wholly clear. May be empty.
[[nodiscard]] IntRect inked_part(const Bitmap& picture, const IntRect& area);

/// Gives clear pixels the colours near them, so that filtering straight alpha draws no dark fringe.
void bleed_colors(Bitmap& picture);

/// `size` in whole pixels, and at least 1 a side.
[[nodiscard]] glm::ivec2 whole_pixels(glm::dvec2 size);
/// Whether Scenery, Tiled and Godot would all open an image of that size.
[[nodiscard]] bool fits_an_image(glm::dvec2 size);

/// Keeps the pixels of the last image, as one sheet is often asked for region by region.
class ImageDecoder {
public:
    /// Valid until the next call.
    [[nodiscard]] const Bitmap& pixels_of(const ImageRef& image) {
        if (image != image_) pixels_ = image->decode();
        image_ = image;
        return pixels_;
    }

private:
    ImageRef image_;
    Bitmap pixels_;
};

}  // namespace scenery
