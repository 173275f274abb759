#pragma once

#include "renderer/formats/svg/reading.h"

namespace scenery::svg {

/// The markers that the style of `element` puts on the points of its outline.
[[nodiscard]] Branches markers_on(Reading& reading, const Element& element, const Setting& setting,
                                  const Outline& outline);

}  // namespace scenery::svg
