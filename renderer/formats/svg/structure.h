#pragma once

#include "renderer/formats/svg/reading.h"

namespace scenery::svg {

/// What the children of `parent` draw, back to front. `setting` is the parent's.
[[nodiscard]] Branches children_of(Reading& reading, const Element& parent, const Setting& setting);

/// What the root draws, as a group, on a page of that size. With no size, nothing is cut off.
[[nodiscard]] ItemBranch root_items(Reading& reading, std::optional<glm::dvec2> size);

}  // namespace scenery::svg
