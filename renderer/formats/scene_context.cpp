#include "renderer/formats/scene_context.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "renderer/formats/files.h"
#include "renderer/formats/images.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

/// Of each severity. A mistake repeated a million times is as clear after this many.
constexpr std::size_t most_diagnostics = 1000;

}  // namespace

JsonObject::JsonObject(JsonNode node) : node_(node) {
    if (!node.is(JsonType::object)) node.fail_expecting("an object");
}

std::optional<JsonNode> JsonObject::find(std::string_view name) {
    assert(asked_count_ < asked_.size());
    if (!was_asked_for(name)) asked_[asked_count_++] = name;
    return node_.find(name);
}

JsonNode JsonObject::operator[](std::string_view name) {
    const std::optional<JsonNode> member = find(name);
    return member ? *member : node_[name];
}

bool JsonObject::was_asked_for(std::string_view name) const {
    return std::find(asked_.begin(), asked_.begin() + asked_count_, name) != asked_.begin() + asked_count_;
}

std::filesystem::path ReadContext::path(const JsonNode& node) {
    if (node.string().empty() || node.string().find('\0') != std::string_view::npos)
        node.fail_expecting("the path of a file");
    const FoundFile found = assets_.finder.find(file_, node.string());
    if (!found.warning.empty()) report(node.diagnostic(Severity::warning, found.warning));
    return found.path;
}

ImageRef ReadContext::image(const JsonNode& node) {
    return load_image_asset(path(node), assets_);
}

UnknownKeys ReadContext::unknown_keys(const JsonObject& object) {
    UnknownKeys unknown;
    for (const JsonNode member : object.node().members()) {
        if (object.was_asked_for(member.key())) continue;
        unknown.push_back({member.key(), member.json()});
        if (member.key() == "$schema") continue;  // For text editors.
        report(member.diagnostic(
            Severity::warning,
            fmt::format("unknown key {}; it is kept, but has no effect", quoted_briefly(member.key()))));
    }
    return unknown;
}

void ReadContext::report(Diagnostic diagnostic) {
    if (reported_[static_cast<std::size_t>(diagnostic.severity)]++ < most_diagnostics)
        diagnostics_.push_back(std::move(diagnostic));
}

std::vector<Diagnostic> ReadContext::take_diagnostics() {
    for (const Severity severity : {Severity::warning, Severity::error}) {
        const std::size_t count = std::exchange(reported_[static_cast<std::size_t>(severity)], 0);
        if (count <= most_diagnostics) continue;
        diagnostics_.push_back(
            {severity, display_name(file_), "", fmt::format("and {} more", count - most_diagnostics)});
    }
    return std::exchange(diagnostics_, {});
}

std::string WriteContext::reference(const std::filesystem::path& absolute) const {
    return make_reference(file, absolute);
}

Filter read_filter(const JsonNode& node) {
    return static_cast<Filter>(node.choice(filter_names));
}

glm::dvec2 read_scale(const JsonNode& node) {
    if (!node.is(JsonType::array)) return glm::dvec2(node.number(min_scale, max_scale));
    const glm::dvec2 scale = node.extent();
    if (std::min(scale.x, scale.y) < min_scale || std::max(scale.x, scale.y) > max_scale) {
        node.fail_expecting(fmt::format("two numbers from {} to {}", min_scale, max_scale));
    }
    return scale;
}

void write_scale(glm::dvec2 scale, JsonWriter& out) {
    scale.x == scale.y ? out.number(scale.x) : out.point(scale);
}

}  // namespace scenery
