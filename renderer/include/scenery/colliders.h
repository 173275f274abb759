#pragma once

#include <scenery/scene.h>
#include <scenery/types.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace scenery {

enum class BodyShape : std::uint8_t { box, ellipse, polygon, polyline, point };

/// A static body, in world units.
struct Body {
    BodyShape shape = BodyShape::box;
    Vec2 position;             ///< A point; or the top left corner of a box, or of the box round an ellipse.
    Vec2 size;                 ///< Of that box.
    double rotation = 0;       ///< Of that box: degrees clockwise about `position`.
    std::vector<Vec2> points;  ///< Of a polyline, or clockwise round a polygon, which may be concave.

    std::size_t layer = 0;  ///< The scene's layer.
    std::string map_layer;  ///< The name of the layer inside the map.
    std::string name;       ///< The shape's, or the IntGrid value's.
    std::string type;       ///< The shape's class, or else its tile's.
    Properties properties;  ///< The layer's, then the tile's, then the shape's; the later wins.

    bool operator==(const Body&) const = default;
};

/// The bodies of every tile map, hidden or not, from tile collision shapes and IntGrid values. Like boxes
/// that share a whole edge are merged. Parallax plays no part. Throws `Error` past the limit on bodies.
[[nodiscard]] std::vector<Body> colliders(const Scene& scene);

}  // namespace scenery
