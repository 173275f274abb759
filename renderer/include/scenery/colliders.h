#pragma once

#include <scenery/scene.h>
#include <scenery/types.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace scenery {

/// There are chains only if `ColliderOptions::chains` asks for them.
enum class BodyShape : std::uint8_t { box, ellipse, polygon, polyline, point, chain };

/// A static body, in world units.
struct Body {
    BodyShape shape = BodyShape::box;
    Vec2 position;        ///< A point; or the top left corner of a box, or of the box round an ellipse.
    Vec2 size;            ///< Of that box.
    double rotation = 0;  ///< Of that box: degrees clockwise about `position`.
    /// Of a polyline; clockwise round a polygon, which may be concave; or along a chain, with the solid on
    /// its right.
    std::vector<Vec2> points;

    std::size_t layer = 0;  ///< The scene's layer.
    std::string map_layer;  ///< The name of the layer inside the map.
    std::string name;       ///< The item's, the shape's, or the IntGrid value's.
    std::string type;       ///< The shape's class, or else its tile's.
    Properties properties;  ///< The layer's, then the groups' or the tile's, then its own; the later wins.

    BodyKind kind = BodyKind::solid;       ///< Never `none`.
    std::vector<std::vector<Vec2>> holes;  ///< In a polygon, each anticlockwise.
    std::string id;                        ///< The item's, or the map object's.
    ItemId item;                           ///< No item, for a map's.
    std::string part;                      ///< In an instance: the id in its prefab, or `outer/inner`.
    Vec2 before;                           ///< Where the ground comes from to a chain's first point,
    Vec2 after;                            ///< and where it goes on to from its last.
    std::string map_layer_type;            ///< The class of `map_layer`.

    bool operator==(const Body&) const = default;
};

struct ColliderOptions {
    /// Polygons, and ellipses that are no circles, come as convex pieces of at most 8 points, with no holes.
    bool convex = false;
    /// All that is solid and has an area comes as chains round the whole, with no edges inside it. What is
    /// one-way comes as chains along its top.
    bool chains = false;
    std::vector<std::string> objects;  ///< The shapes of the maps' object layers of these names count too.
    std::optional<Box> area;           ///< Only what is in or near it. Each body is whole.
    double tolerance = 0.1;            ///< How far an edge may be from its curve, in world units.
};

/// The bodies of the items that have a `body`, and of every tile map, from tile collision shapes and IntGrid
/// values, back to front and on hidden layers too. A map's like boxes that share a whole edge are merged.
/// Parallax plays no part. Throws `Error` past the limit on bodies.
[[nodiscard]] std::vector<Body> colliders(const Scene& scene);
[[nodiscard]] std::vector<Body> colliders(const Scene& scene, const ColliderOptions& options);

}  // namespace scenery
