#pragma once

#include "renderer/formats/svg/reading.h"

namespace scenery::svg {

/// The tiles of a pattern that reach `area`, in the user space of a shape whose bounding box is `box`.
/// Nothing if it paints nothing.
[[nodiscard]] std::optional<ItemBranch> tiles_of(Reading& reading, const Element& pattern,
                                                 const Setting& setting, const Rect& box, const Rect& area);

}  // namespace scenery::svg
