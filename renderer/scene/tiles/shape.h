#pragma once

#include <scenery/colliders.h>

#include <memory>
#include <string>
#include <vector>

#include "renderer/geometry/transform.h"

namespace scenery {

/// What the author says of a tile, a shape or a layer.
struct Metadata {
    std::string name;
    std::string type;
    Properties properties;

    /// Roughly, in bytes.
    [[nodiscard]] std::size_t size() const;
    auto operator<=>(const Metadata&) const = default;
};

/// Removes the length and the items of the list `name`, if there is one.
void erase_list(Properties& properties, const std::string& name);

/// `under`, with all that `over` says in its place. A list is replaced as a whole.
[[nodiscard]] Metadata overlaid(Metadata under, const Metadata& over);

/// Null if nothing is said. Shared, as a template may have a great many instances.
using MetadataRef = std::shared_ptr<const Metadata>;

/// A tile's collision shape, or an object of a map that is not a tile.
struct MapShape {
    BodyShape kind = BodyShape::box;
    Transform place;                                        ///< From its own space.
    glm::dvec2 size{0};                                     ///< A box or an ellipse spans 0 to this.
    std::shared_ptr<const std::vector<glm::dvec2>> points;  ///< Of a polygon or a polyline.
    std::shared_ptr<const std::string> text;                ///< Written in the box.
    MetadataRef metadata;
};

/// The corners of `shape`, or enough points along its curve, under `transform`.
[[nodiscard]] std::vector<glm::dvec2> outline_points(const MapShape& shape, const Transform& transform);
/// Round those points.
[[nodiscard]] Rect bounds_of_shape(const MapShape& shape, const Transform& transform);

}  // namespace scenery
