#pragma once

#include "renderer/formats/tiled/node.h"
#include "renderer/formats/tiles/map_builder.h"

namespace scenery {

/// An object of a map, a template or a tile's collision group, less its tile.
struct TiledObject {
    MapShape shape;  ///< Not placed yet.
    bool capsule = false;
    glm::dvec2 position{0};
    double rotation = 0;
    double opacity = 1;
    bool visible = true;

    /// `space` maps the coordinates that objects are stored in to pixels.
    [[nodiscard]] MapShape placed_shape(const Transform& space) const;
};

/// What `node` leaves out is taken from `model`, which is its template.
[[nodiscard]] TiledObject read_tiled_object(const TiledNode& node, TiledObject model, MapBuilder& builder);

/// The name, class and custom properties of an object, over those of `inherited`.
[[nodiscard]] MetadataRef read_metadata(const TiledNode& node, const MetadataRef& inherited,
                                        MapBuilder& builder);
/// Only the custom properties, for a layer, whose name and `type` mean something else.
[[nodiscard]] MetadataRef read_layer_metadata(const TiledNode& node, const MetadataRef& inherited,
                                              MapBuilder& builder);

}  // namespace scenery
