#pragma once

#include "renderer/scene/document.h"

namespace scenery {

/// The camera that shows all of the visible layers, where they lie with parallax on or off.
[[nodiscard]] Camera fit_camera(const Document& document, glm::ivec2 size, bool with_parallax);

}  // namespace scenery
