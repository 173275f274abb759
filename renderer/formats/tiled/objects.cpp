#include "renderer/formats/tiled/objects.h"

#include <fmt/core.h>

#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

class PropertyReader {
public:
    PropertyReader(Properties& properties, MapBuilder& builder)
        : properties_(properties), builder_(builder) {}

    void read(const TiledNode& owner) {
        if (!owner.json()) return read_elements(owner, "", 0);
        const std::optional<JsonNode> list = owner.json()->find("properties");
        if (!list) return;
        // Before Tiled 1.2 they were one object.
        if (list->is(JsonType::object)) return read_members(*list, "");
        for (const JsonNode item : list->items()) {
            if (const auto value = item.find("value")) read_value(*value, std::string(item["name"].string()));
        }
    }

private:
    void set(const std::string& name, PropertyValue value) {
        builder_.count_items(1);
        builder_.count_text(name);
        properties_[name] = std::move(value);
    }

    void read_members(const JsonNode& object, const std::string& prefix) {
        builder_.count_text(prefix);
        for (const JsonNode member : object.members()) read_value(member, prefix + member.key());
    }

    void read_value(const JsonNode& value, const std::string& name) {
        switch (value.type()) {
            case JsonType::null: break;
            case JsonType::boolean: set(name, value.boolean()); break;
            case JsonType::number: set(name, value.number()); break;
            case JsonType::string: set(name, std::string(value.string())); break;
            case JsonType::array: set(name, value.json()); break;
            case JsonType::object: read_members(value, name + "."); break;
        }
    }

    void read_elements(const TiledNode& owner, const std::string& prefix, std::size_t depth) {
        builder_.count_text(prefix);
        const std::optional<TiledNode> list = owner.child("properties");
        if (!list) return;
        if (depth > max_nesting) list->fail(fmt::format("nested deeper than the limit of {}", max_nesting));
        for (const TiledNode& property : list->children("property", "")) {
            const std::string name = prefix + std::string(property.text("name"));
            const std::string_view type = property.text("type");
            const std::string_view text =
                property.has("value") ? property.text("value") : property.xml().child_value();
            const bool is_number = type == "int" || type == "float" || type == "object";
            if (type == "class") {
                read_elements(property, name + ".", depth + 1);
            } else if (type == "bool") {
                set(name, text == "true" || text == "1");
            } else if (const auto number = is_number ? parse_tiled_number(text) : std::nullopt) {
                set(name, *number);
            } else {
                set(name, std::string(text));
            }
        }
    }

    Properties& properties_;
    MapBuilder& builder_;
};

MetadataRef metadata_over(Metadata own, const MetadataRef& inherited, MapBuilder& builder) {
    if (own == Metadata{}) return inherited;
    if (inherited) {
        builder.count_items(inherited->size() / 64);
        own = overlaid(*inherited, own);
    }
    return std::make_shared<Metadata>(std::move(own));
}

std::vector<glm::dvec2> parse_point_list(const TiledNode& node) {
    std::vector<glm::dvec2> points;
    std::string_view rest = node.text("points");
    for (std::size_t start = 0; (start = rest.find_first_not_of(white_space)) != std::string_view::npos;) {
        rest.remove_prefix(start);
        const std::string_view word = rest.substr(0, rest.find_first_of(white_space));
        rest.remove_prefix(word.size());
        const std::size_t comma = word.find(',');
        const auto x = parse_tiled_number(word.substr(0, comma));
        const auto y =
            comma == std::string_view::npos ? std::nullopt : parse_tiled_number(word.substr(comma + 1));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > max_map_coordinate)
            node.fail(fmt::format("points: expected x,y, found {}", quoted_briefly(word)));
        points.emplace_back(*x, *y);
    }
    return points;
}

/// In XML the mark of a shape is an element, and in JSON a member.
bool has_shape_mark(const TiledNode& object, const char* name) {
    if (!object.json()) return object.child(name).has_value();
    const std::optional<JsonNode> member = object.json()->find(name);
    return member && (!member->is(JsonType::boolean) || member->boolean());
}

std::vector<glm::dvec2> read_points(const TiledNode& object, const char* name) {
    if (!object.json()) return parse_point_list(*object.child(name));
    std::vector<glm::dvec2> points;
    for (const TiledNode& point : object.children(nullptr, name)) points.push_back(point.pair("x", "y"));
    return points;
}

void read_shape_kind(const TiledNode& node, TiledObject& object, MapBuilder& builder) {
    MapShape& shape = object.shape;
    if (has_shape_mark(node, "ellipse")) shape.kind = BodyShape::ellipse;
    if (has_shape_mark(node, "point")) shape.kind = BodyShape::point;
    if (has_shape_mark(node, "capsule")) object.capsule = true;
    for (const auto& [name, kind] :
         {std::pair("polygon", BodyShape::polygon), {"polyline", BodyShape::polyline}}) {
        if (!has_shape_mark(node, name)) continue;
        shape.kind = kind;
        shape.points = std::make_shared<std::vector<glm::dvec2>>(read_points(node, name));
    }
    if (const std::optional<TiledNode> text = node.child("text"))
        shape.text =
            std::make_shared<std::string>(text->json() ? text->text("text") : text->xml().child_value());
    builder.count_items(1 + (shape.points ? shape.points->size() : 0));
    if (shape.text) builder.count_text(*shape.text);
}

/// A circle's points, with its halves moved apart.
std::vector<glm::dvec2> capsule_points(glm::dvec2 size) {
    const double diameter = std::min(size.x, size.y);
    std::vector<glm::dvec2> points;
    const auto circle = outline_points({.kind = BodyShape::ellipse, .size = glm::dvec2(diameter)}, {});
    const std::size_t quarter = circle.size() / 4;
    const auto shifts = Rect{{0, 0}, size - diameter}.corners();
    for (std::size_t corner = 0; corner < 4; ++corner) {
        for (std::size_t step = 0; step <= quarter; ++step) {
            const glm::dvec2 point =
                circle[(corner * quarter + step) % circle.size()] + shifts[(corner + 2) % 4];
            if (points.empty() || (point != points.back() && point != points.front()))
                points.push_back(point);
        }
    }
    return points;
}

}  // namespace

MetadataRef read_metadata(const TiledNode& node, const MetadataRef& inherited, MapBuilder& builder) {
    // Tiled 1.9 alone wrote `class` for `type`.
    Metadata own{std::string(node.text("name")),
                 std::string(node.text(node.has("class") ? "class" : "type"))};
    PropertyReader(own.properties, builder).read(node);
    return metadata_over(std::move(own), inherited, builder);
}

MetadataRef read_layer_metadata(const TiledNode& node, const MetadataRef& inherited, MapBuilder& builder) {
    Metadata own;
    PropertyReader(own.properties, builder).read(node);
    return metadata_over(std::move(own), inherited, builder);
}

TiledObject read_tiled_object(const TiledNode& node, TiledObject model, MapBuilder& builder) {
    TiledObject object = std::move(model);
    object.position = node.pair("x", "y");
    object.shape.size = node.pair("width", "height", object.shape.size);
    object.rotation = node.number("rotation", object.rotation);
    object.opacity = std::clamp(node.number("opacity", object.opacity), 0.0, 1.0);
    object.visible = node.flag("visible", object.visible);
    object.shape.metadata = read_metadata(node, object.shape.metadata, builder);
    read_shape_kind(node, object, builder);
    return object;
}

MapShape TiledObject::placed_shape(const Transform& space) const {
    MapShape placed = shape;
    placed.place = Transform::of(space(position), rotation);
    // Text stays upright on an isometric map.
    if (!shape.text) placed.place = placed.place * Transform{{0, 0}, space.x_axis, space.y_axis};
    if (capsule) {
        placed.kind = BodyShape::polygon;
        placed.points = std::make_shared<std::vector<glm::dvec2>>(capsule_points(shape.size));
    }
    return placed;
}

}  // namespace scenery
