#include "renderer/formats/tiled/node.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>

#include "materials/color.h"
#include "renderer/formats/files.h"

namespace scenery {

bool looks_like_xml(std::string_view text) {
    using namespace std::string_view_literals;
    // Past white space and any byte-order mark; pugixml reads the encodings itself.
    const std::size_t first = text.find_first_not_of(" \t\r\n\xef\xbb\xbf\xfe\xff\0"sv);
    return first != std::string_view::npos && text[first] == '<';
}

std::optional<double> parse_tiled_number(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(white_space)));
    text = text.substr(0, text.find_last_not_of(white_space) + 1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

TiledFile::TiledFile(std::string text, std::filesystem::path path) : path_(std::move(path)) {
    if (text.empty()) throw Error(display_name(path_), "", "the file is empty");
    if (!looks_like_xml(text)) {
        json_.emplace(text, display_name(path_));
        return;
    }
    text_ = std::move(text);
    const pugi::xml_parse_result result = xml_.load_buffer(text_.data(), text_.size());
    if (result) return;
    const bool at_end =
        text_.find('>', std::min<std::size_t>(result.offset + 1, text_.size())) == std::string::npos;
    throw Error(display_name(path_), line_and_column(result.offset),
                fmt::format("this is not well-formed XML: {}{}", result.description(),
                            at_end ? "; the file may be truncated" : ""));
}

TiledNode TiledFile::root() const {
    return json_ ? TiledNode(*this, json_->root()) : TiledNode(*this, xml_.document_element());
}

TiledNode TiledFile::root(std::string_view kind) const {
    const TiledNode node = root();
    // Old JSON files do not say what they are.
    if (node.kind().empty() || node.kind() == kind) return node;
    node.fail(fmt::format("expected a Tiled {}, found a {}", kind, quoted_briefly(node.kind())));
}

std::string TiledFile::line_and_column(std::ptrdiff_t offset) const {
    const std::string_view before = std::string_view(text_).substr(0, std::max<std::ptrdiff_t>(offset, 0));
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                       before.size() - before.rfind('\n'));
}

TiledNode::TiledNode(const TiledFile& file, JsonNode object) : file_(&file), json_(object) {
    if (!object.is(JsonType::object)) object.fail_expecting("an object");
}

pugi::xml_attribute TiledNode::attribute(const char* name) const {
    const pugi::xml_attribute found = xml_.attribute(name);
    for (pugi::xml_attribute later = found.next_attribute(); later; later = later.next_attribute()) {
        if (std::strcmp(later.name(), name) == 0) fail(fmt::format("duplicate attribute \"{}\"", name));
    }
    return found;
}

bool TiledNode::has(const char* name) const {
    return json_ ? json_->find(name).has_value() : !xml_.attribute(name).empty();
}

std::string_view TiledNode::text(const char* name) const {
    if (!json_) return attribute(name).value();
    const std::optional<JsonNode> member = json_->find(name);
    return member ? member->string() : "";
}

double TiledNode::number(const char* name, double absent, double min, double max) const {
    if (!has(name)) return absent;
    if (json_) return (*json_)[name].number(min, max);
    const std::optional<double> value = parse_tiled_number(text(name));
    if (!value) {
        const bool has_comma = text(name).find(',') != std::string_view::npos;
        fail_expecting(name, has_comma ? "a number with a decimal point, not a comma" : "a number");
    }
    if (*value < min || *value > max)
        fail_expecting(name, fmt::format("a number within the limits {} to {}", min, max));
    return *value;
}

std::int64_t TiledNode::integer(const char* name, std::int64_t min, std::int64_t max,
                                std::optional<int> absent) const {
    if (!has(name)) {
        if (!absent) fail(fmt::format("missing \"{}\"", name));
        return *absent;
    }
    if (json_) return (*json_)[name].integer(min, max);
    const double value = number(name, 0, static_cast<double>(min), static_cast<double>(max));
    if (value != std::floor(value)) fail_expecting(name, "a whole number");
    return static_cast<std::int64_t>(value);
}

bool TiledNode::flag(const char* name, bool absent) const {
    if (!has(name)) return absent;
    if (!json_) return choice(name, {"0", "1", "false", "true"}) % 2 == 1;
    const JsonNode member = (*json_)[name];
    return member.is(JsonType::number) ? member.number() != 0 : member.boolean();
}

std::optional<Color> TiledNode::color(const char* name) const {
    std::string_view digits = text(name);
    if (digits.empty()) return std::nullopt;
    if (digits.front() == '#') digits.remove_prefix(1);
    const std::size_t alpha_digits = digits.size() == 8 ? 2 : 0;
    const auto color =
        parse_color(fmt::format("#{}{}", digits.substr(alpha_digits), digits.substr(0, alpha_digits)));
    if (!color) fail_expecting(name, "a colour such as #rrggbb or #aarrggbb");
    return color;
}

std::size_t TiledNode::choice(const char* name, std::initializer_list<std::string_view> names) const {
    const std::string_view value = text(name);
    if (value.empty()) return 0;
    const auto* found = std::ranges::find(names, value);
    if (found == names.end()) fail_expecting(name, fmt::format("one of {}", fmt::join(names, ", ")));
    return found - names.begin();
}

std::string_view TiledNode::reference(const char* name) const {
    constexpr std::size_t longest_path = 4096;
    const std::string_view reference = text(name);
    if (reference.empty() || reference.size() > longest_path ||
        reference.find('\0') != std::string_view::npos)
        fail_expecting(name, "the path of a file");
    return reference;
}

std::optional<TiledNode> TiledNode::child(const char* name) const {
    if (json_) {
        const std::optional<JsonNode> member = json_->find(name);
        return member ? std::optional(TiledNode(*file_, *member)) : std::nullopt;
    }
    const pugi::xml_node element = xml_.child(name);
    return element ? std::optional(TiledNode(*file_, element)) : std::nullopt;
}

std::vector<TiledNode> TiledNode::children(const char* element, const char* member) const {
    std::vector<TiledNode> nodes;
    if (const std::optional<JsonNode> array = json_ ? json_->find(member) : std::nullopt) {
        for (const JsonNode item : array->items()) nodes.emplace_back(*file_, item);
    }
    for (const pugi::xml_node node : xml_.children()) {
        if (node.type() == pugi::node_element && (!element || std::strcmp(node.name(), element) == 0))
            nodes.emplace_back(*file_, node);
    }
    return nodes;
}

Diagnostic TiledNode::diagnostic(std::string message) const {
    if (json_) return json_->diagnostic(Severity::error, std::move(message));
    return {Severity::error, display_name(file_->path()), file_->line_and_column(xml_.offset_debug() - 1),
            std::move(message)};
}

void TiledNode::fail_expecting(const char* name, std::string_view what) const {
    if (json_) (*json_)[name].fail_expecting(what);
    fail(fmt::format("{}: expected {}, found {}", name, what, quoted_briefly(text(name))));
}

}  // namespace scenery
