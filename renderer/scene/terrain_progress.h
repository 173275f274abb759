#pragma once

#include <optional>

#include "renderer/scene/document.h"

namespace scenery {

/// From 0 to 1 while a terrain bakes in the background.
[[nodiscard]] std::optional<double> terrain_bake_progress(const Document& document);

}  // namespace scenery
