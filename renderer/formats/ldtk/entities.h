#pragma once

#include "renderer/formats/ldtk/definitions.h"

namespace scenery {

/// Puts `part` of `image` in an entity's `box`, by its render mode.
void place_entity_tile(PicturePlacer& placer, const TileImageRef& image, const Rect& part, const Rect& box,
                       glm::dvec2 pivot, const LdtkEntity& entity);

/// Of an entity, with its identifier as the name, or of a level.
[[nodiscard]] Metadata read_ldtk_fields(const JsonNode& owner, MapBuilder& builder);

}  // namespace scenery
