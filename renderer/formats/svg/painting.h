#pragma once

#include "renderer/formats/svg/reading.h"

namespace scenery::svg {

/// Gives `shape`, a surface or a text that is only moved, its fill and its stroke. `box` is the bounding box
/// that gradients and patterns go by. Returns what is to be drawn, with `markers` in their turn.
[[nodiscard]] Branches painted(Reading& reading, const Element& element, const Setting& setting, Item shape,
                               const Rect& box, Branches markers = {});

}  // namespace scenery::svg
