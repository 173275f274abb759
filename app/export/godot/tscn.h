#pragma once

#include <scenery/types.h>

#include <list>
#include <span>
#include <string>
#include <vector>

#include "app/export/export.h"
#include "renderer/geometry/transform.h"

namespace scenery {

/// Each name with its value, already in the file's syntax.
using GodotSettings = std::vector<std::pair<std::string, std::string>>;

struct GodotNode {
    std::string type = "Node2D";
    std::string name;  ///< Any text: it is made legal and unique when it is written.
    GodotSettings settings;
    Properties metadata;
    std::list<GodotNode> children;

    GodotNode& set(std::string key, std::string value) {
        settings.emplace_back(std::move(key), std::move(value));
        return *this;
    }
    /// Returns the new child, which never moves.
    GodotNode& add(std::string child_type, std::string child_name) {
        return children.emplace_back(GodotNode{std::move(child_type), std::move(child_name)});
    }
};

// Values that both versions spell alike. Godot's numbers are floats.
[[nodiscard]] std::string godot_number(double value);
[[nodiscard]] std::string godot_vector(glm::dvec2 value);
[[nodiscard]] std::string godot_rect(const Rect& rect);
[[nodiscard]] std::string godot_color(Color color, double opacity = 1);

void set_transform(GodotNode& node, const Transform& transform);
/// Sets only what differs from the default.
void set_appearance(GodotNode& node, bool visible, double opacity, Color tint = {255, 255, 255, 255});

/// A text scene, and all that differs in it between the versions.
class Tscn {
public:
    explicit Tscn(GodotVersion version) : is_three_(version == GodotVersion::three) {}

    [[nodiscard]] bool is_three() const { return is_three_; }
    [[nodiscard]] std::string pick(const char* in_three, const char* in_four) const {
        return is_three_ ? in_three : in_four;
    }
    [[nodiscard]] std::string points(std::span<const glm::dvec2> values) const;
    [[nodiscard]] std::string integers(std::span<const int> values) const;

    /// These two return the value that refers to it. A resource may refer to those before it.
    std::string add_texture(const std::string& path);
    std::string add_resource(const std::string& type, const GodotSettings& settings);

    [[nodiscard]] std::string text(const GodotNode& root) const;

private:
    [[nodiscard]] std::string id_text(std::size_t id) const;
    void write_metadata(const Properties& metadata, std::string& out) const;
    /// `parent` is empty for the root.
    void write_node(const GodotNode& node, const std::string& name, const std::string& parent,
                    std::string& out) const;

    bool is_three_;
    std::vector<std::string> textures_;
    std::vector<std::string> resources_;
};

}  // namespace scenery
