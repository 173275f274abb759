#include "renderer/formats/svg/gradients.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include "materials/color.h"
#include "renderer/geometry/limits.h"

namespace scenery::svg {
namespace {

/// How much it changes the picture to drop the stop at `index`.
double weight_of_stop(const std::vector<ColorStop>& stops, std::size_t index) {
    const auto levels = [](const ColorStop& stop) {
        return glm::dvec4(stop.color.r, stop.color.g, stop.color.b, stop.color.a);
    };
    const ColorStop& before = stops[index - 1];
    const ColorStop& after = stops[index + 1];
    const double span = after.offset - before.offset;
    if (span == 0) return 0;
    const glm::dvec4 without =
        glm::mix(levels(before), levels(after), (stops[index].offset - before.offset) / span);
    return glm::distance(without, levels(stops[index])) * span;
}

/// Illustrator writes a curve between two colours as many stops.
void thin_out(std::vector<ColorStop>& stops) {
    while (stops.size() > max_gradient_stops) {
        std::size_t lightest = 1;
        for (std::size_t index = 2; index + 1 < stops.size(); ++index) {
            if (weight_of_stop(stops, index) < weight_of_stop(stops, lightest)) lightest = index;
        }
        stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(lightest));
    }
}

const std::vector<ColorStop>& stops_in(Reading& reading, const Element& gradient) {
    const auto [entry, is_new] = reading.stops.try_emplace(&gradient);
    std::vector<ColorStop>& stops = entry->second;
    if (!is_new) return stops;
    for (const Element* child : gradient.children) {
        if (child->name != "stop") continue;
        const Style style = style_of(*child, reading.style_in_place(gradient));
        const Color color =
            style.stop_color.kind == Paint::Kind::current_color ? style.color : style.stop_color.color;
        const double least = stops.empty() ? 0 : stops.back().offset;
        stops.push_back({std::max(parse_fraction((*child)["offset"]).value_or(0), least),
                         faded(color, style.stop_opacity)});
    }
    if (stops.size() > max_gradient_stops) reading.spend(stops.size() * stops.size(), gradient);
    thin_out(stops);
    return stops;
}

/// Whether mixing them premultiplied looks the same.
bool mix_alike(const std::vector<ColorStop>& stops) {
    return std::ranges::adjacent_find(stops, [](const ColorStop& a, const ColorStop& b) {
               return a.color.a != b.color.a && with_alpha(a.color, 0) != with_alpha(b.color, 0);
           }) == stops.end();
}

/// A first circle of that share of the radius is the same as a focus further back, where it would be a point.
void widen_focus(ColorGradient& gradient, double share) {
    if (share <= 0 || share >= 1) return;
    gradient.focus /= 1 - share;
    for (ColorStop& stop : gradient.stops) stop.offset = std::min(share + stop.offset * (1 - share), 1.0);
}

}  // namespace

std::optional<ColorGradient> gradient_of(Reading& reading, const Element& element, const Setting& setting,
                                         const Rect& box) {
    const std::vector<const Element*> chain = reading.chain_from(element);
    const auto given = [&](std::string_view name) { return giver_of(chain, name)[name]; };
    ColorGradient gradient;
    for (const Element* each : chain) {
        if (gradient.stops.empty()) gradient.stops = stops_in(reading, *each);
    }
    const bool in_user_space = given("gradientUnits") == "userSpaceOnUse";
    if (gradient.stops.empty() || (!in_user_space && box.empty())) return std::nullopt;
    gradient.premultiplied = mix_alike(gradient.stops);
    if (given("spreadMethod") == "reflect") gradient.spread = GradientSpread::reflect;
    if (given("spreadMethod") == "repeat") gradient.spread = GradientSpread::repeat;

    const glm::dvec2 whole = in_user_space ? setting.viewport : glm::dvec2(1);
    const auto length = [&](std::string_view name, Along along, Length usual) {
        return parse_length(given(name), setting.style.font_size).value_or(usual).in(whole, along);
    };
    if (element.name == "linearGradient") {
        gradient.from = {length("x1", Along::x, {}), length("y1", Along::y, {})};
        gradient.to = {length("x2", Along::x, {1, true}), length("y2", Along::y, {})};
    } else {
        constexpr Length half{0.5, true};
        const double radius = std::max(length("r", Along::both, half), 0.0);
        const glm::dvec2 center(length("cx", Along::x, half), length("cy", Along::y, half));
        const glm::dvec2 focus(length("fx", Along::x, {center.x}), length("fy", Along::y, {center.y}));
        gradient.type = GradientType::radial;
        gradient.from = center;
        gradient.to = center + glm::dvec2(radius, 0);
        if (radius > 0) gradient.focus = (focus - center) / radius;
        const double first_radius = length("fr", Along::both, {});
        if (radius > 0) widen_focus(gradient, first_radius / radius);
        if (first_radius > 0 && gradient.spread != GradientSpread::pad)
            reading.omissions.note(element, "gradients that repeat from an inner circle");
    }
    const Transform own = parse_transform(given("gradientTransform")).value_or(Transform{});
    return gradient.transformed(in_user_space ? own : onto(box) * own);
}

}  // namespace scenery::svg
