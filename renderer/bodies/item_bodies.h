#pragma once

#include <scenery/colliders.h>

#include <optional>
#include <vector>

#include "renderer/scene/document.h"

namespace scenery {

/// The bodies of the items on a layer, back to front, with `Body::layer` left at 0. With `area`, only of
/// those whose bounds overlap it. Throws `Error` past `most` bodies.
[[nodiscard]] std::vector<Body> item_bodies(const Document& document, const Layer& layer, std::size_t most,
                                            const std::optional<Rect>& area, double tolerance);

}  // namespace scenery
