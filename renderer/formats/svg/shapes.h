#pragma once

#include "renderer/formats/svg/reading.h"

namespace scenery::svg {

[[nodiscard]] bool is_shape(const Element& element);

/// What a path or a basic shape draws, in its user space.
[[nodiscard]] Branches shape_items(Reading& reading, const Element& element, const Setting& setting);

}  // namespace scenery::svg
