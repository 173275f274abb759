#pragma once

#include <scenery/colliders.h>

#include <optional>
#include <vector>

#include "renderer/scene/tilemap_layer.h"

namespace scenery {

struct Document;

/// The static bodies of a layer, with `Body::layer` left at 0. With `area`, in world units, only those of the
/// chunks and objects that reach into it. `objects` is as in `ColliderOptions`. Throws `Error` past `most`
/// bodies.
[[nodiscard]] std::vector<Body> bodies_of(const TilemapLayer& layer, std::size_t most,
                                          const std::optional<Rect>& area,
                                          std::span<const std::string> objects);

/// Throws `Error`, with the names that there are, unless each of `names` is among the `object_layer_names` of
/// a layer.
void require_object_layers(const Document& document, std::span<const std::string> names);

}  // namespace scenery
