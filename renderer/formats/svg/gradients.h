#pragma once

#include "renderer/formats/svg/reading.h"

namespace scenery::svg {

/// In the user space of a shape whose bounding box is `box`. Nothing if it paints nothing.
[[nodiscard]] std::optional<ColorGradient> gradient_of(Reading& reading, const Element& element,
                                                       const Setting& setting, const Rect& box);

}  // namespace scenery::svg
