#include "renderer/formats/svg/shapes.h"

#include <fmt/core.h>

#include <algorithm>
#include <glm/common.hpp>

#include "renderer/formats/svg/markers.h"
#include "renderer/formats/svg/painting.h"
#include "renderer/formats/svg/scanner.h"
#include "renderer/geometry/path_data.h"

namespace scenery::svg {
namespace {

std::optional<Item> path_item(Outline outline) {
    if (outline.empty()) return std::nullopt;
    SurfaceItem surface;
    surface.set_path(std::move(outline));
    return Item{.content = std::move(surface)};
}

Item box_item(const Rect& box) {
    return {.content = SurfaceItem{.size = tidied(box.size())}, .placement = {tidied(box.min)}};
}

/// Each stands in for the other.
glm::dvec2 radii_of(const Element& element, const Setting& setting) {
    const double x = setting.length(element, "rx", Along::x).value_or(-1);
    const double y = setting.length(element, "ry", Along::y).value_or(-1);
    return glm::max(glm::dvec2(x < 0 ? y : x, y < 0 ? x : y), 0.0);
}

std::optional<Item> rectangle_item(const Element& element, const Setting& setting) {
    const Rect box = Rect::at(setting.point(element, "x", "y"), setting.point(element, "width", "height"));
    if (box.empty()) return std::nullopt;
    const glm::dvec2 radii = glm::min(radii_of(element, setting), box.size() / 2.0);
    if (radii.x == 0 || radii.y == 0) return box_item(box);
    if (radii.x == radii.y) {
        Item item = box_item(box);
        item.surface()->shaping.edit().radius = tidied(radii.x);
        return item;
    }
    const glm::dvec2 straight = box.size() - 2.0 * radii;
    return path_item(parse_path_data_leniently(fmt::format(
        "M{0} {1} h{2} a{4} {5} 0 0 1 {4} {5} v{3} a{4} {5} 0 0 1 -{4} {5} h-{2} a{4} {5} 0 0 1 -{4} -{5} "
        "v-{3} A{4} {5} 0 0 1 {0} {1} z",
        box.min.x + radii.x, box.min.y, straight.x, straight.y, radii.x, radii.y)));
}

std::optional<Item> ellipse_item(const Element& element, const Setting& setting) {
    const glm::dvec2 center = setting.point(element, "cx", "cy");
    const glm::dvec2 radii = element.name == "circle"
                                 ? glm::dvec2(setting.length(element, "r", Along::both).value_or(0))
                                 : radii_of(element, setting);
    const Rect box{center - radii, center + radii};
    if (box.empty()) return std::nullopt;
    if (setting.style.dashes.empty()) {
        Item item = box_item(box);
        item.surface()->shaping.edit().shape = BoxShape::ellipse;
        return item;
    }
    // Its dashes start at the right, and those of a scene's ellipse at the top.
    return path_item(
        parse_path_data_leniently(fmt::format("M{0} {2} A{3} {4} 0 0 1 {1} {2} A{3} {4} 0 0 1 {0} {2} Z",
                                              box.max.x, box.min.x, center.y, radii.x, radii.y)));
}

Outline written_outline(const Element& element) {
    if (element.name == "path") return parse_path_data_leniently(element["d"]);
    Contour contour;
    for (Scanner in(element["points"]);;) {
        const std::optional<double> x = in.number();
        const std::optional<double> y = in.number();
        if (!x || !y) break;
        contour.nodes.push_back({{*x, *y}});
    }
    if (element.name == "polygon" && !contour.nodes.empty()) contour.close();
    return Outline({std::move(contour)});
}

std::optional<Item> bare_item(Reading& reading, const Element& element, const Setting& setting) {
    if (element.name == "rect") return rectangle_item(element, setting);
    if (element.name == "circle" || element.name == "ellipse") return ellipse_item(element, setting);
    if (element.name == "line")
        return path_item(
            Outline({Contour{{{setting.point(element, "x1", "y1")}, {setting.point(element, "x2", "y2")}}}}));
    if (!reading.paths.contains(&element)) reading.paths.emplace(&element, written_outline(element));
    return path_item(reading.paths.at(&element));
}

/// With a `pathLength`, dashes are in its units.
void scale_dashes(const Element& element, const Outline& outline, Style& style) {
    const double stated = Scanner(element["pathLength"]).number().value_or(0);
    if (stated <= 0) return;
    const double factor = outline.length() / stated;
    for (Length& dash : style.dashes) dash.amount *= factor;
    style.dash_offset.amount *= factor;
}

}  // namespace

bool is_shape(const Element& element) {
    constexpr auto names =
        std::to_array<std::string_view>({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"});
    return std::ranges::find(names, element.name) != names.end();
}

Branches shape_items(Reading& reading, const Element& element, const Setting& setting) {
    std::optional<Item> item = bare_item(reading, element, setting);
    if (!item) return {};
    if (const std::optional<Violation> violation = find_violation(*item)) {
        reading.omissions.note(element, past_limits, violation->message);
        return {};
    }
    const SurfaceItem& surface = *item->surface();
    const Rect box = surface.rect().moved(item->placement.position);
    const bool has_vertices = element.name.starts_with('p') || element.name == "line";
    Branches markers = has_vertices ? markers_on(reading, element, setting, surface.outline()) : Branches();
    Setting own = setting;
    if (!own.style.dashes.empty()) scale_dashes(element, surface.outline(), own.style);
    return painted(reading, element, own, std::move(*item), box, std::move(markers));
}

}  // namespace scenery::svg
