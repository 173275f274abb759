#pragma once

#include <span>

#include "app/editor/session.h"

namespace scenery {

/// Puts them side by side about `middle` of the layer's units, where new items go, and selects them. One undo
/// step.
void place_images(Session& session, std::span<const ImageRef> images, glm::dvec2 middle);

/// Has it show another file, without a region that does not fit that.
void give_image(ImageItem& item, ImageRef image);

}  // namespace scenery
