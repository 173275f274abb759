#pragma once

#include "renderer/scene/document.h"

namespace scenery {

/// Of what shows on it, in its own units.
[[nodiscard]] std::optional<Rect> layer_bounds(const Document& document, const Layer& layer);

/// The camera that shows all of the visible layers, where they lie with parallax on or off.
[[nodiscard]] Camera fit_camera(const Document& document, glm::ivec2 size, bool with_parallax);

/// What that camera shows: all of the visible layers, where they are from its middle.
[[nodiscard]] std::optional<Rect> shown_bounds(const Document& document, bool with_parallax);

}  // namespace scenery
