#include "app/export/tiled/objects.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace scenery {
namespace {

TiledElement& add_object(TiledElement& layer, glm::dvec2 position, glm::dvec2 size, double rotation) {
    return layer.add("object")
        .set("id", 0)
        .set("name", std::string())
        .set("x", position.x)
        .set("y", position.y)
        .set("width", size.x)
        .set("height", size.y)
        .set("rotation", rotation)
        .set("visible", true);
}

struct ElementCounts {
    int layers = 0;
    int objects = 0;
};

void number_inside(TiledElement& parent, ElementCounts& counts) {
    for (TiledElement& child : parent.children) {
        const std::string_view tag = child.tag;
        if (tag == "tileset") continue;
        if (tag == "object") child.set("id", ++counts.objects);
        if (tag == "layer" || tag == "objectgroup" || tag == "imagelayer" || tag == "group")
            child.set("id", ++counts.layers);
        number_inside(child, counts);
    }
}

}  // namespace

TiledElement& add_tiled_layer(TiledElement& parent, std::string_view tag, const std::string& name) {
    return parent.add(tag).set("id", 0).set("name", name).set("visible", true).set("opacity", 1);
}

TiledElement& add_object_layer(TiledElement& parent, const std::string& name) {
    return add_tiled_layer(parent, "objectgroup", name).set("draworder", std::string("index"));
}

TiledElement& add_shape_object(TiledElement& layer, const Body& shape, const Transform& to_objects) {
    const bool has_box = shape.shape == BodyShape::box || shape.shape == BodyShape::ellipse;
    if (shape.shape == BodyShape::point || (has_box && to_objects.only_moves())) {
        TiledElement& object =
            add_object(layer, to_objects(to_glm(shape.position)), to_glm(shape.size), shape.rotation);
        if (shape.shape != BodyShape::box) object.add(has_box ? "ellipse" : "point");
        return object;
    }
    Ring points = ring_of(as_polygon(shape).points);
    const glm::dvec2 first = points.empty() ? glm::dvec2(0) : to_objects(points.front());
    for (glm::dvec2& point : points) point = to_objects(point) - first;
    TiledElement& object = add_object(layer, first, {0, 0}, 0);
    object.add(has_box || shape.shape == BodyShape::polygon ? "polygon" : "polyline").set("points", points);
    return object;
}

bool is_unslanted(const Transform& place) {
    const glm::dvec2 size = place.axis_lengths();
    return std::abs(glm::dot(place.x_axis, place.y_axis)) <= 1e-6 * size.x * size.y;
}

TiledElement& add_tile_object(TiledElement& layer, std::uint32_t gid, Transform place,
                              const Transform& to_objects, glm::dvec2 offset) {
    if (place.determinant() < 0) {
        // Of the two flips, the one that leaves it turned less.
        const bool across = place.x_axis.x < place.y_axis.y;
        gid |= across ? flip_horizontal : flip_vertical;
        place = place * (across ? Transform{{1, 0}, {-1, 0}, {0, 1}} : Transform{{0, 1}, {1, 0}, {0, -1}});
    }
    const double rotation = std::atan2(place.x_axis.y, place.x_axis.x) * 180 / std::numbers::pi;
    return add_object(layer, to_objects(place(glm::dvec2(0, 1) - offset)), place.axis_lengths(), rotation)
        .set("gid", static_cast<double>(gid));
}

void describe(TiledElement& object, const Metadata& metadata) {
    if (!metadata.name.empty()) object.set("name", metadata.name);
    if (!metadata.type.empty()) object.set("type", metadata.type);
    object.add_properties(metadata.properties);
}

void number_elements(TiledElement& map) {
    ElementCounts counts;
    number_inside(map, counts);
    map.set("nextlayerid", counts.layers + 1).set("nextobjectid", counts.objects + 1);
}

}  // namespace scenery
