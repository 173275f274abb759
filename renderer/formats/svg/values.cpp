#include "renderer/formats/svg/values.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "renderer/base/text.h"
#include "renderer/formats/svg/scanner.h"

namespace scenery::svg {
namespace {

std::optional<Length> scan_length(Scanner& in, double em) {
    const std::optional<double> number = in.number();
    if (!number) return std::nullopt;
    const std::string_view unit = in.unit();
    if (unit == "%") return Length{*number / 100, true};
    const auto units = std::to_array<std::pair<std::string_view, double>>({{"", 1},
                                                                           {"px", 1},
                                                                           {"pt", 96.0 / 72},
                                                                           {"pc", 16},
                                                                           {"mm", 96 / 25.4},
                                                                           {"cm", 96 / 2.54},
                                                                           {"q", 96 / 101.6},
                                                                           {"in", 96},
                                                                           {"em", em},
                                                                           {"ex", em / 2},
                                                                           {"ch", em / 2},
                                                                           {"rem", 16}});
    for (const auto& [name, pixels] : units) {
        if (same_name(name, unit)) return Length{*number * pixels};
    }
    return std::nullopt;
}

std::optional<Transform> transform_named(const std::string& name, const std::vector<double>& values) {
    const std::size_t count = values.size();
    if (name == "matrix" && count == 6)
        return Transform{{values[4], values[5]}, {values[0], values[1]}, {values[2], values[3]}};
    if (name == "rotate" && count == 3) return Transform::of({0, 0}, values[0]).about({values[1], values[2]});
    if (count != 1 && count != 2) return std::nullopt;
    const double first = values[0];
    if (name == "translate") return Transform{{first, count == 2 ? values[1] : 0}};
    if (name == "scale") return Transform::of({0, 0}, 0, {first, values.back()});
    if (count != 1) return std::nullopt;
    const double slope = std::tan(first * std::numbers::pi / 180);
    if (name == "rotate") return Transform::of({0, 0}, first);
    if (name == "translatex") return Transform{{first, 0}};
    if (name == "translatey") return Transform{{0, first}};
    if (name == "scalex") return Transform::of({0, 0}, 0, {first, 1});
    if (name == "scaley") return Transform::of({0, 0}, 0, {1, first});
    if (name == "skewx") return Transform{{0, 0}, {1, 0}, {slope, 1}};
    if (name == "skewy") return Transform{{0, 0}, {1, slope}, {0, 1}};
    return std::nullopt;
}

}  // namespace

double Length::in(glm::dvec2 viewport, Along along) const {
    return of(along == Along::both ? glm::length(viewport) / std::numbers::sqrt2
                                   : viewport[static_cast<int>(along)]);
}

std::optional<Length> parse_length(std::string_view text, double em) {
    Scanner in(text);
    const std::optional<Length> length = scan_length(in, em);
    return in.at_end() ? length : std::nullopt;
}

std::vector<Length> parse_lengths(std::string_view text, double em) {
    std::vector<Length> lengths;
    for (Scanner in(text); !in.at_end();) {
        const std::optional<Length> length = scan_length(in, em);
        if (!length) return {};
        lengths.push_back(*length);
    }
    return lengths;
}

std::optional<double> parse_fraction(std::string_view text) {
    Scanner in(text);
    const std::optional<double> share = in.share_of(1);
    return share && in.at_end() ? std::optional(std::clamp(*share, 0.0, 1.0)) : std::nullopt;
}

std::optional<Transform> parse_transform(std::string_view text) {
    Transform whole;
    if (same_name(trimmed(text), "none")) return whole;
    for (Scanner in(text); !in.at_end();) {
        const std::string name = folded_case(std::string(in.word()));
        if (!in.take('(')) return std::nullopt;
        std::vector<double> values;
        while (const std::optional<double> value = in.angle()) values.push_back(*value);
        const std::optional<Transform> step = transform_named(name, values);
        if (!step || !in.take(')')) return std::nullopt;
        whole = whole * *step;
    }
    return whole;
}

std::optional<Rect> parse_view_box(std::string_view text) {
    const std::vector<Length> box = parse_lengths(text, 0);
    if (box.size() != 4 || box[2].amount < 0 || box[3].amount < 0) return std::nullopt;
    return Rect::at({box[0].amount, box[1].amount}, {box[2].amount, box[3].amount});
}

std::optional<std::string_view> parse_url(std::string_view text) {
    if (!same_name(text.substr(0, 4), "url(")) return std::nullopt;
    const std::string_view inside = trimmed(text.substr(4, text.find(')') - 4));
    const bool is_quoted = inside.size() >= 2 && (inside[0] == '"' || inside[0] == '\'');
    return is_quoted ? inside.substr(1, inside.size() - 2) : inside;
}

Transform fitting(const Rect& view_box, const Rect& viewport, std::string_view aspect_ratio) {
    const auto says = [&](std::string_view word) {
        return aspect_ratio.find(word) != std::string_view::npos;
    };
    glm::dvec2 scale = viewport.size() / view_box.size();
    if (!says("none"))
        scale = glm::dvec2(says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y));
    const glm::dvec2 side(says("xMin")   ? 0
                          : says("xMax") ? 1
                                         : 0.5,
                          says("YMin")   ? 0
                          : says("YMax") ? 1
                                         : 0.5);
    return Transform::of(
        viewport.min + (viewport.size() - view_box.size() * scale) * side - view_box.min * scale, 0, scale);
}

}  // namespace scenery::svg
