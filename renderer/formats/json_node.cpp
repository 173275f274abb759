#include "renderer/formats/json_node.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "materials/color.h"
#include "renderer/base/text.h"
#include "renderer/formats/json_writer.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

std::string pointer_token(std::string_view key) {
    std::string token;
    for (const char c : cut_short(std::string(key)))
        token += c == '~' ? "~0" : c == '/' ? "~1" : std::string(1, c);
    return token;
}

}  // namespace

JsonNode::Children JsonNode::children() const {
    return {{*document_, index_ + 1}, {*document_, end_index()}, value().extent.size};
}

JsonNode::Children JsonNode::items() const {
    if (!is(JsonType::array)) fail_expecting("an array");
    return children();
}

JsonNode::Children JsonNode::members() const {
    if (!is(JsonType::object)) fail_expecting("an object");
    return children();
}

std::optional<JsonNode> JsonNode::find(std::string_view name) const {
    for (const JsonNode member : members()) {
        if (member.key() == name && !member.is(JsonType::null)) return member;
    }
    return std::nullopt;
}

JsonNode JsonNode::operator[](std::string_view name) const {
    if (const std::optional<JsonNode> member = find(name)) return *member;
    for (const JsonNode member : members()) {
        if (member.key() == name || !same_name(member.key(), name)) continue;
        fail(fmt::format("missing \"{}\"; keys are case-sensitive, so {} is not it", name,
                         quoted_briefly(member.key())));
    }
    fail(fmt::format("missing \"{}\"", name));
}

bool JsonNode::boolean() const {
    if (!is(JsonType::boolean)) fail_expecting("true or false");
    return value().number != 0;
}

double JsonNode::number() const {
    if (!is(JsonType::number)) fail_expecting("a number");
    if (!value().is_long_integer) return value().number;
    double rounded = 0;
    std::from_chars(text().data(), text().data() + text().size(), rounded);
    return rounded;
}

double JsonNode::number(double min, double max) const {
    if (!is(JsonType::number) || number() < min || number() > max) {
        fail_expecting(fmt::format("a number from {} to {}", json_number(min), json_number(max)));
    }
    return number();
}

std::int64_t JsonNode::integer(std::int64_t min, std::int64_t max) const {
    if (is(JsonType::number) && !value().is_long_integer && std::abs(number()) < 0x1p53) {
        const auto whole = static_cast<std::int64_t>(number());
        if (static_cast<double>(whole) == number() && whole >= min && whole <= max) return whole;
    }
    fail_expecting(fmt::format("a whole number from {} to {}", min, max));
}

std::string_view JsonNode::text() const {
    return std::string_view(document_->text_)
        .substr(value().extent.end - value().extent.size, value().extent.size);
}

std::string_view JsonNode::string() const {
    if (!is(JsonType::string)) fail_expecting("text in quotes");
    return text();
}

Color JsonNode::color() const {
    const std::optional<Color> color = is(JsonType::string) ? parse_color(text()) : std::nullopt;
    if (!color) fail_expecting(R"(a colour such as "#b5533c" (#rgb, #rgba, #rrggbb or #rrggbbaa))");
    return *color;
}

std::size_t JsonNode::choice(std::span<const std::string_view> names) const {
    for (std::size_t index = 0; is(JsonType::string) && index < names.size(); ++index) {
        if (same_name(names[index], text())) return index;
    }
    fail_expecting(fmt::format("one of {}", fmt::join(names, ", ")));
}

void JsonNode::numbers(std::span<double> out, std::string_view expected) const {
    if (!is(JsonType::array)) fail_expecting(expected);
    if (children().size() != out.size()) {
        const bool maybe_commas = children().size() > out.size() && children().size() <= 2 * out.size();
        fail_expecting(
            fmt::format("{}{}", expected, maybe_commas ? " (with decimal points, not decimal commas)" : ""));
    }
    auto next = out.begin();
    for (const JsonNode item : children()) {
        if (!item.is(JsonType::number)) fail_expecting(expected);
        if (std::abs(item.number()) > max_coordinate) {
            fail_expecting(fmt::format("{} within the coordinate limit of {:g}", expected, max_coordinate));
        }
        *next++ = item.number();
    }
}

glm::dvec2 JsonNode::point() const {
    std::array<double, 2> xy{};
    numbers(xy, "two numbers");
    return {xy[0], xy[1]};
}

glm::dvec2 JsonNode::extent() const {
    constexpr std::string_view expected = "two numbers above 0";
    std::array<double, 2> size{};
    numbers(size, expected);
    if (size[0] <= 0 || size[1] <= 0) fail_expecting(expected);
    return {size[0], size[1]};
}

std::string JsonNode::number_text(bool as_spelled) const {
    if (value().is_long_integer) return std::string(text());
    const auto& spellings = document_->spellings_;
    const auto own =
        std::ranges::lower_bound(spellings, index_, {}, [](const auto& each) { return each.first; });
    if (!as_spelled || own == spellings.end() || own->first != index_) return json_number(number());
    return document_->text_.substr(own->second.end - own->second.size, own->second.size);
}

void JsonNode::append_json(std::string& out, std::size_t most, bool as_spelled) const {
    switch (type()) {
        case JsonType::null: out += "null"; return;
        case JsonType::boolean: out += boolean() ? "true" : "false"; return;
        case JsonType::number: out += number_text(as_spelled); return;
        case JsonType::string: out += json_string(text().substr(0, most)); return;
        case JsonType::array:
        case JsonType::object: break;
    }
    const bool keyed = is(JsonType::object);
    out += keyed ? '{' : '[';
    for (const JsonNode child : children()) {
        if (out.size() > most) return;
        if (child.index_ != index_ + 1) out += ", ";
        if (keyed) out += json_string(child.key()) + ": ";
        child.append_json(out, most, as_spelled);
    }
    out += keyed ? '}' : ']';
}

std::string JsonNode::json() const {
    std::string out;
    append_json(out, SIZE_MAX);
    return out;
}

std::string JsonNode::json_as_spelled() const {
    std::string out;
    append_json(out, SIZE_MAX, /*as_spelled=*/true);
    return out;
}

std::string JsonNode::location() const {
    std::vector<JsonDocument::Step>& path = document_->last_path_;
    std::string pointer;
    JsonNode parent = document_->root();
    for (std::size_t depth = 0; parent.index_ != index_; ++depth) {
        if (depth == path.size() || path[depth].value <= parent.index_ || path[depth].value > index_) {
            path.resize(depth);
            path.push_back({parent.index_ + 1, 0});
        }
        JsonDocument::Step& step = path[depth];
        JsonNode child(*document_, step.value);
        for (; child.end_index() <= index_; ++step.position) child.index_ = step.value = child.end_index();
        pointer += '/';
        pointer += parent.is(JsonType::object) ? pointer_token(child.key()) : std::to_string(step.position);
        parent = child;
    }
    return pointer;
}

Diagnostic JsonNode::diagnostic(Severity severity, std::string message) const {
    return {severity, document_->file_, location(), std::move(message)};
}

void JsonNode::fail(std::string message) const {
    throw Error(diagnostic(Severity::error, std::move(message)));
}

void JsonNode::fail_expecting(std::string_view what) const {
    std::string found;
    append_json(found, 2 * longest_quotation);
    fail(fmt::format("expected {}, found {}", what, cut_short(std::move(found))));
}

}  // namespace scenery
