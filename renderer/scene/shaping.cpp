#include "renderer/scene/shaping.h"

#include <fmt/core.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <numeric>

#include "renderer/geometry/facing.h"
#include "renderer/geometry/limits.h"
#include "renderer/geometry/placement.h"

namespace scenery {
namespace {

/// Adds the tips of the mitres that a band of `width` has on the outer side of each corner.
void include_mitres(Rect& bounds, const Outline& outline, std::size_t number, double width, double limit) {
    const Contour& contour = outline.contours()[number];
    const auto include_tip = [&](std::size_t index) {
        if (index == 0 && !contour.closed) return;
        const glm::dvec2 in = contour.segment((index == 0 ? contour.nodes.size() : index) - 1).direction(1);
        const glm::dvec2 out = contour.segment(index).direction(0);
        const double half_cosine = glm::length(in + out) / 2;
        if (in == out || half_cosine * limit < 1) return;
        const glm::dvec2 tip = contour.nodes[index].point + glm::normalize(in - out) * (width / half_cosine);
        bounds = bounds.united({tip, tip});
    };
    outline.walk(
        number, [&](const Rect& part) { return !bounds.contains(part.grown(limit * width)); }, include_tip,
        [](std::size_t /*first*/, std::size_t /*end*/) {});
}

void check_gradient(const ColorGradient& gradient, RuleCheck& check) {
    check.coordinate("gradient", gradient.from);
    check.coordinate("gradient", gradient.to);
    check.range("gradient", gradient.aspect, min_scale, max_scale);
    check.range("gradient", gradient.focus, -max_scale, max_scale);
    if (gradient.stops.empty() || gradient.stops.size() > max_gradient_stops) {
        check.refuse("gradient", fmt::format("expected from 1 to {} stops, found {}", max_gradient_stops,
                                             gradient.stops.size()));
    }
    double before = 0;
    for (const ColorStop& stop : gradient.stops) {
        if (std::isnan(stop.offset) || stop.offset < before || stop.offset > 1) {
            check.refuse("gradient", fmt::format("expected offsets in order from 0 to 1, found {} after {}",
                                                 stop.offset, before));
        }
        before = stop.offset;
    }
}

void check_trim(const TrimBand& trim, RuleCheck& check) {
    RuleCheck own;
    if (trim.width <= 0) own.refuse("width", fmt::format("expected a width above 0, found {}", trim.width));
    own.range("width", trim.width, 0, max_coordinate);
    own.range("pattern_scale", trim.pattern_scale, min_scale, max_scale);
    if (trim.facing) own.coordinate("facing", *trim.facing);
    own.range("miter_limit", trim.miter_limit, 1, max_miter_limit);
    own.range("dash_offset", trim.dash_offset, -max_coordinate, max_coordinate);
    for (const double length : trim.dashes) own.range("dash", length, 0, max_coordinate);
    if (trim.dashes.size() > max_dash_lengths)
        own.refuse("dashes", fmt::format("dashes are limited to {} lengths", max_dash_lengths));
    if (!trim.dashes.empty() && std::ranges::max(trim.dashes) == 0)
        own.refuse("dashes", "expected a dash or a gap above 0");
    if (trim.gradient) check_gradient(*trim.gradient, own);
    if (own.violation) check.refuse("trims", std::move(own.violation->message));
}

}  // namespace

Transform ColorGradient::frame() const {
    const glm::dvec2 way = to - from;
    return {from, way, glm::dvec2(-way.y, way.x) * (type == GradientType::radial ? aspect : 1)};
}

ColorGradient ColorGradient::transformed(const Transform& map) const {
    const Transform mapped = map * frame();
    const auto [origin, x_axis, y_axis] = mapped;
    ColorGradient result = *this;
    result.from = result.to = tidied(origin);
    if (mapped.is_degenerate()) return result;
    if (type == GradientType::linear) {
        // The lines of one colour run along `y_axis`, and the way from end to end must be square to them.
        result.to = tidied(origin + x_axis - y_axis * glm::dot(x_axis, y_axis) / glm::dot(y_axis, y_axis));
        return result;
    }
    // The ellipse's own axes are where these two radii come out square to each other.
    const double angle =
        std::atan2(2 * glm::dot(x_axis, y_axis), glm::dot(x_axis, x_axis) - glm::dot(y_axis, y_axis)) / 2;
    const glm::dvec2 longest = mapped.direction({std::cos(angle), std::sin(angle)});
    result.to = tidied(origin + longest);
    result.aspect = std::max(tidied(std::abs(mapped.determinant()) / glm::dot(longest, longest)), min_scale);
    const Transform fresh = result.frame();
    if (!fresh.is_degenerate()) result.focus = tidied(fresh.inverse().direction(mapped.direction(focus)));
    return result;
}

double dash_count(const TrimBand& trim, const Outline& outline) {
    if (trim.dashes.empty()) return 0;
    // The middle of a band that lies to one side is longer, by about its width at each bend.
    const double bends = trim.align == TrimAlign::center ? 0 : static_cast<double>(outline.node_count());
    const double length = outline.length() + trim.width * bends;
    return length / std::reduce(trim.dashes.begin(), trim.dashes.end()) *
           static_cast<double>(trim.dashes.size()) / 2;
}

double outer_width(const TrimBand& trim, bool closed) {
    if (!closed || trim.align == TrimAlign::center) return trim.width / 2;
    return trim.align == TrimAlign::outside ? trim.width : 0;
}

Rect bounds_with(const TrimBand& trim, const Outline& outline) {
    Rect bounds = outline.bounds();
    // Beside an open contour, an inside band is not cut off at the outline, and may stray across it.
    const bool strays =
        trim.align == TrimAlign::inside && !std::ranges::all_of(outline.contours(), &Contour::closed);
    for (std::size_t number = 0; number < outline.contours().size(); ++number) {
        const bool closed = outline.contours()[number].closed;
        double width = closed && strays ? trim.width : outer_width(trim, closed);
        if (width == 0) continue;
        if (trim.join == TrimJoin::miter) include_mitres(bounds, outline, number, width, trim.miter_limit);
        if (trim.cap == TrimCap::square && (!closed || trim.facing || !trim.dashes.empty()))
            width = std::hypot(width, trim.width / 2);
        bounds = bounds.united(outline.bounds().grown(width));
    }
    return bounds;
}

bool covers(const TrimBand& trim, glm::dvec2 from_outline, bool closed, bool inside) {
    const double outer = outer_width(trim, closed);
    if (glm::length(from_outline) > (inside ? trim.width - outer : outer)) return false;
    return !closed || !trim.facing ||
           Facing{trim.facing->x, trim.facing->y}.holds(bearing_of(inside ? -from_outline : from_outline));
}

void check_path(std::string_view key, const Outline& path, RuleCheck& check) {
    if (path.reach() > max_coordinate)
        check.refuse(key, fmt::format("a point is past the coordinate limit of {:g}", max_coordinate));
    if (path.node_count() > max_path_points)
        check.refuse(key, fmt::format("a path is limited to {} points", max_path_points));
}

void check_rules(const Shaping& shaping, RuleCheck& check) {
    check.range("radius", shaping.radius, 0, max_coordinate);
    check.range("pattern_scale", shaping.pattern_scale, min_scale, max_scale);
    check.range("pattern_rotation", shaping.pattern_rotation, -max_coordinate, max_coordinate);
    if (shaping.path) check_path("path", *shaping.path, check);
    if (shaping.gradient) check_gradient(*shaping.gradient, check);
    if (shaping.trims.size() > max_trims)
        check.refuse("trims", fmt::format("a surface is limited to {} trims", max_trims));
    for (const TrimBand& trim : shaping.trims) check_trim(trim, check);
}

}  // namespace scenery
