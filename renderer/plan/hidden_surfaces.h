#pragma once

#include <scenery/view.h>

#include <vector>

#include "renderer/scene/document.h"

namespace scenery {

/// The surfaces that are in view but not drawn, because opaque scenery covers them.
[[nodiscard]] std::vector<ItemId> find_hidden_surfaces(const Document& document, const View& view);

}  // namespace scenery
