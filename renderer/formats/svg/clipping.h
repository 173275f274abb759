#pragma once

#include "renderer/formats/svg/reading.h"

namespace scenery::svg {

/// Cuts what `element` draws, in its user space, to its clip path and to the shape of its mask.
void apply_clips(Reading& reading, const Element& element, const Setting& setting, ItemBranch& branch);

}  // namespace scenery::svg
