#pragma once

#include "renderer/formats/svg/reading.h"

namespace scenery::svg {

/// What an `image` draws, in its user space. One that cannot be read is noted, and left out.
[[nodiscard]] Branches image_items(Reading& reading, const Element& element, const Setting& setting);

}  // namespace scenery::svg
