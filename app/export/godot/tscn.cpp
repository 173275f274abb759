#include "app/export/godot/tscn.h"

#include <fmt/format.h>

#include <map>
#include <numbers>
#include <set>

#include "materials/color.h"
#include "renderer/base/text.h"
#include "renderer/geometry/placement.h"

// A JSON string is also one of Godot's, so `json_string` quotes all text.

namespace scenery {
namespace {

/// Without the characters that mean something in a node path, or that would break a line.
std::string legal_node_name(std::string name) {
    const bool is_text = is_utf8(name);
    for (char& letter : name) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ') letter = ' ';
        if (std::string_view(".:@/\\\"%").find(letter) != std::string_view::npos || (code > 127 && !is_text))
            letter = '_';
    }
    name.erase(name.find_last_not_of(' ') + 1);
    return name.erase(0, name.find_first_not_of(' '));
}

class SiblingNames {
public:
    std::string name_for(const GodotNode& node) {
        std::string stem = legal_node_name(node.name);
        if (stem.empty()) stem = node.type;
        std::string name = stem;
        while (!taken_.insert(name).second) name = fmt::format("{} {}", stem, 2 + tries_[stem]++);
        return name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> tries_;
};

bool is_identifier(std::string_view name) {
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    return !name.empty() && !is_digit(name.front()) && std::ranges::all_of(name, [&](char letter) {
        return is_digit(letter) || letter == '_' ||
               (folded_letter(letter) >= 'a' && folded_letter(letter) <= 'z');
    });
}

std::string metadata_value(const PropertyValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return fmt::to_string(*flag);
    if (const auto* number = std::get_if<double>(&value)) return fmt::to_string(*number);
    return json_string(std::get<std::string>(value));
}

std::string dictionary_of(const Properties& entries) {
    std::string text;
    for (const auto& [name, value] : entries)
        text += fmt::format("{}\n{}: {}", text.empty() ? "" : ",", json_string(name), metadata_value(value));
    return '{' + text + "\n}";
}

void write_settings(const GodotSettings& settings, std::string& out) {
    for (const auto& [key, value] : settings)
        fmt::format_to(std::back_inserter(out), "{} = {}\n", key, value);
}

}  // namespace

std::string godot_number(double value) {
    constexpr double largest = std::numeric_limits<float>::max();
    return fmt::to_string(static_cast<float>(std::clamp(value, -largest, largest)) + 0.0F);
}

std::string godot_vector(glm::dvec2 value) {
    return fmt::format("Vector2({}, {})", godot_number(value.x), godot_number(value.y));
}

std::string godot_rect(const Rect& rect) {
    return fmt::format("Rect2({}, {}, {}, {})", godot_number(rect.min.x), godot_number(rect.min.y),
                       godot_number(rect.size().x), godot_number(rect.size().y));
}

std::string godot_color(Color color, double opacity) {
    return fmt::format("Color({:.6g}, {:.6g}, {:.6g}, {:.6g})", color.r / 255.0, color.g / 255.0,
                       color.b / 255.0, color.a / 255.0 * opacity);
}

void set_transform(GodotNode& node, const Transform& transform) {
    const Placement place = transformed(transform, {});
    if (std::abs(place.skew) > 1e-6) {
        node.set("transform",
                 fmt::format("Transform2D({}, {}, {}, {}, {}, {})", godot_number(transform.x_axis.x),
                             godot_number(transform.x_axis.y), godot_number(transform.y_axis.x),
                             godot_number(transform.y_axis.y), godot_number(transform.origin.x),
                             godot_number(transform.origin.y)));
        return;
    }
    if (place.position != glm::dvec2(0)) node.set("position", godot_vector(place.position));
    if (place.rotation != 0) node.set("rotation", godot_number(place.rotation * std::numbers::pi / 180));
    if (place.scale != glm::dvec2(1)) node.set("scale", godot_vector(place.scale));
}

void set_appearance(GodotNode& node, bool visible, double opacity, Color tint) {
    if (!visible) node.set("visible", "false");
    if (opacity != 1 || tint != white) node.set("modulate", godot_color(tint, opacity));
}

std::string Tscn::points(std::span<const glm::dvec2> values) const {
    std::string text = pick("PoolVector2Array(", "PackedVector2Array(");
    for (const glm::dvec2& point : values) {
        fmt::format_to(std::back_inserter(text), "{}{}, {}", &point == values.data() ? "" : ", ",
                       godot_number(point.x), godot_number(point.y));
    }
    return text + ')';
}

std::string Tscn::integers(std::span<const int> values) const {
    return fmt::format("{}({})", pick("PoolIntArray", "PackedInt32Array"), fmt::join(values, ", "));
}

std::string Tscn::id_text(std::size_t id) const {
    return is_three_ ? std::to_string(id) : json_string(std::to_string(id));
}

std::string Tscn::add_texture(const std::string& path) {
    const std::string id = id_text(textures_.size() + 1);
    textures_.push_back(
        is_three_ ? fmt::format("[ext_resource path={} type=\"Texture\" id={}]\n", json_string(path), id)
                  : fmt::format("[ext_resource type=\"Texture2D\" path={} id={}]\n", json_string(path), id));
    return fmt::format("ExtResource({})", id);
}

std::string Tscn::add_resource(const std::string& type, const GodotSettings& settings) {
    const std::string id = id_text(resources_.size() + 1);
    write_settings(settings,
                   resources_.emplace_back(fmt::format("\n[sub_resource type=\"{}\" id={}]\n", type, id)));
    return fmt::format("SubResource({})", id);
}

void Tscn::write_metadata(const Properties& metadata, std::string& out) const {
    if (is_three_) {
        if (!metadata.empty()) write_settings({{"__meta__", dictionary_of(metadata)}}, out);
        return;
    }
    constexpr const char* others_name = "scenery_properties";
    Properties others;
    for (const auto& [name, value] : metadata) {
        if (is_identifier(name) && name != others_name) {
            write_settings({{"metadata/" + name, metadata_value(value)}}, out);
        } else {
            others.emplace(name, value);
        }
    }
    if (!others.empty())
        write_settings({{std::string("metadata/") + others_name, dictionary_of(others)}}, out);
}

void Tscn::write_node(const GodotNode& node, const std::string& name, const std::string& parent,
                      std::string& out) const {
    out += fmt::format("\n[node name={} type=\"{}\"{}]\n", json_string(name), node.type,
                       parent.empty() ? "" : " parent=" + json_string(parent));
    write_settings(node.settings, out);
    Properties metadata = node.metadata;
    if (!node.name.empty() && node.name != name) metadata.emplace("scenery_name", node.name);
    write_metadata(metadata, out);
    const std::string path = parent.empty() ? "." : parent == "." ? name : parent + '/' + name;
    SiblingNames names;
    for (const GodotNode& child : node.children) write_node(child, names.name_for(child), path, out);
}

std::string Tscn::text(const GodotNode& root) const {
    std::string out = fmt::format(
        "[gd_scene load_steps={} format={}]\n{}{}{}", textures_.size() + resources_.size() + 1,
        pick("2", "3"), textures_.empty() ? "" : "\n", fmt::join(textures_, ""), fmt::join(resources_, ""));
    write_node(root, SiblingNames().name_for(root), "", out);
    return out;
}

}  // namespace scenery
