#pragma once

#include <scenery/colliders.h>

#include <optional>
#include <vector>

#include "renderer/scene/tilemap_layer.h"

namespace scenery {

/// The static bodies of a layer, with `Body::layer` left at 0. With `area`, in world units, only those of the
/// chunks that reach into it, and of a world's maps that are in memory. Throws `Error` past `most` bodies.
[[nodiscard]] std::vector<Body> bodies_of(const TilemapLayer& layer, std::size_t most,
                                          const std::optional<Rect>& area,
                                          std::span<const std::string> objects);

}  // namespace scenery
