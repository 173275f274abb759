#include "app/export/godot/godot_writing.h"
#include "app/export/simple_polygons.h"
#include "renderer/bodies/area.h"

namespace scenery {
namespace {

void add_collision_shapes(Tscn& file, const Body& body, GodotNode& parent) {
    const auto add = [&](const char* type) -> GodotNode& {
        GodotNode& node = parent.add(type, "");
        if (body.kind == BodyKind::one_way) node.set("one_way_collision", "true");
        return node;
    };
    if (body.shape == BodyShape::point) {
        parent.add(file.pick("Position2D", "Marker2D"), "")
            .set("position", godot_vector(to_glm(body.position)));
    } else if (body.shape == BodyShape::ellipse && body.size.x == body.size.y) {
        const glm::dvec2 center =
            Transform::of(to_glm(body.position), body.rotation)(to_glm(body.size) / 2.0);
        add("CollisionShape2D")
            .set("position", godot_vector(center))
            .set("shape", file.add_resource("CircleShape2D", {{"radius", godot_number(body.size.x / 2)}}));
    } else if (!has_area(body)) {
        Ring ends;
        for (std::size_t index = 1; index < body.points.size(); ++index)
            ends.insert(ends.end(), {to_glm(body.points[index - 1]), to_glm(body.points[index])});
        add("CollisionShape2D")
            .set("shape", file.add_resource("ConcavePolygonShape2D", {{"segments", file.points(ends)}}));
    } else {
        // A box is a polygon too: a shape's node would have to be turned, and its one way with it.
        for (const Ring& ring : without_holes(as_polygon(body), ColliderOptions().tolerance))
            add("CollisionPolygon2D").set("polygon", file.points(ring));
    }
}

}  // namespace

void add_body_nodes(GodotWriting& out, GodotNode& root) {
    const std::vector<Body> bodies = colliders(out.job.scene);
    if (bodies.empty()) return;
    GodotNode& holder = root.add("Node2D", "Bodies");
    std::optional<Body> last_label;
    for (const Body& body : bodies) {
        // The pieces of one item, and the like boxes of one map layer, are one node.
        if (const Body label = label_of(body); std::exchange(last_label, label) != label) {
            const std::string& name = !body.name.empty() ? body.name
                                      : !body.id.empty() ? body.id
                                                         : body.map_layer;
            GodotNode& node = holder.add(body.kind == BodyKind::sensor ? "Area2D" : "StaticBody2D", name);
            node.metadata = body.properties;
            for (const auto& [key, text] : {std::pair{"scenery_id", body.id},
                                            {"scenery_part", body.part},
                                            {"scenery_class", body.type}}) {
                if (!text.empty()) node.metadata.emplace(key, text);
            }
        }
        add_collision_shapes(out.file, body, holder.children.back());
    }
}

}  // namespace scenery
