#pragma once

#include "renderer/formats/svg/reading.h"

namespace scenery::svg {

/// Makes a drawing fit for a scene: it drops and notes what is past the limits, dissolves groups that are too
/// deep, and gives each item an id of its own. Throws `Error` if it is still too deep.
void settle(Reading& reading, ItemBranch& drawing);

}  // namespace scenery::svg
