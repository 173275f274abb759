#include <fmt/core.h>
#include <scenery/colliders.h>

#include <cmath>

#include "app/cli/commands.h"
#include "app/cli/report.h"
#include "renderer/formats/json_properties.h"
#include "renderer/scene/body_shapes.h"
#include "renderer/scene/item.h"

namespace scenery {
namespace {

/// Without the noise that turning leaves in the last digits, and never -0.
double tidied(double value) {
    return std::round(value * 1e9) / 1e9 + 0.0;
}

glm::dvec2 tidied(Vec2 point) {
    return {tidied(point.x), tidied(point.y)};
}

void write_points(const std::vector<Vec2>& points, JsonWriter& out) {
    out.begin_array();
    for (const Vec2 point : points) out.point(tidied(point));
    out.end();
}

void write_body(const Body& body, JsonWriter& out) {
    out.begin_object().key("shape").string(body_shape_names[static_cast<std::size_t>(body.shape)]);
    if (body.shape == BodyShape::polygon || body.shape == BodyShape::polyline ||
        body.shape == BodyShape::chain) {
        write_points(body.points, out.key("points"));
    } else {
        out.key("position").point(tidied(body.position));
    }
    if (!body.holes.empty()) {
        out.key("holes").begin_array();
        for (const std::vector<Vec2>& hole : body.holes) write_points(hole, out);
        out.end();
    }
    if (body.shape == BodyShape::chain)
        out.key("before").point(tidied(body.before)).key("after").point(tidied(body.after));
    if (body.shape == BodyShape::box || body.shape == BodyShape::ellipse)
        out.key("size").point(tidied(body.size)).key("rotation").number(tidied(body.rotation));
    out.key("layer").number(static_cast<double>(body.layer));
    const bool is_item = body.item != ItemId();
    if (!is_item) out.key("map_layer").string(body.map_layer);
    if (!body.map_layer_type.empty()) out.key("map_layer_type").string(body.map_layer_type);
    if (is_item || body.kind != BodyKind::solid)
        out.key("body").string(body_kind_names[static_cast<std::size_t>(body.kind)]);
    if (!body.id.empty()) out.key("id").string(body.id);
    if (!body.part.empty()) out.key("part").string(body.part);
    if (!body.name.empty()) out.key("name").string(body.name);
    if (!body.type.empty()) out.key("type").string(body.type);
    write_folded(body.properties, out.key("properties"));
    out.end();
}

}  // namespace

int run(const CollidersCommand& command) {
    const Scene scene = Scene::load(command.file);
    if (!report_all(diagnostics_of(scene, {.hidden_too = true, .whole_worlds = true}))) return 1;
    JsonWriter out;
    out.begin_object().key("bodies").begin_array(JsonWriter::Layout::line_each);
    for (const Body& body : colliders(scene, command.options)) write_body(body, out);
    fmt::print("{}\n", out.end().end().take());
    return 0;
}

}  // namespace scenery
