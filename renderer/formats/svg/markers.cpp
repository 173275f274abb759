#include "renderer/formats/svg/markers.h"

#include <cmath>
#include <numbers>

#include "renderer/formats/svg/scanner.h"
#include "renderer/formats/svg/structure.h"
#include "renderer/geometry/basic_outlines.h"

namespace scenery::svg {
namespace {

struct Vertex {
    glm::dvec2 point;
    double degrees;
};

std::vector<Vertex> vertices_of(const Outline& outline) {
    const auto degrees_of = [](glm::dvec2 way) { return std::atan2(way.y, way.x) * 180 / std::numbers::pi; };
    std::vector<Vertex> vertices;
    for (const Contour& contour : outline.contours()) {
        const std::size_t count = contour.segment_count();
        if (count == 0) vertices.push_back({contour.nodes.front().point, 0});
        for (std::size_t index = 0; count > 0 && index <= count; ++index) {
            const glm::dvec2 arriving = contour.segment((index + count - 1) % count).direction(1);
            const glm::dvec2 leaving = contour.segment(index % count).direction(0);
            const double in = degrees_of(index == 0 && !contour.closed ? leaving : arriving);
            const double out = degrees_of(index == count && !contour.closed ? arriving : leaving);
            vertices.push_back(
                {contour.nodes[index % contour.nodes.size()].point, in + std::remainder(out - in, 360) / 2});
        }
    }
    return vertices;
}

void add_marker(Reading& reading, const Element& marker, const Setting& setting, Vertex at, bool is_start,
                Branches& markers) {
    if (marker.name != "marker" || reading.is_open(marker)) return;
    const Reading::Visit visit(reading, marker);
    Setting inner{reading.style_in_place(marker), setting.viewport, setting.scale, &setting.style};
    const Rect viewport{{0, 0},
                        {inner.length(marker, "markerWidth", Along::x).value_or(3),
                         inner.length(marker, "markerHeight", Along::y).value_or(3)}};
    const std::optional<Rect> view_box = parse_view_box(marker["viewBox"]);
    const double scale = marker["markerUnits"] == "userSpaceOnUse"
                             ? 1
                             : setting.style.stroke_width.in(setting.viewport, Along::both);
    if (viewport.empty() || (view_box && view_box->empty()) || scale == 0) return;
    inner.viewport = view_box.value_or(viewport).size();
    const Transform to_viewport =
        view_box ? fitting(*view_box, viewport, marker["preserveAspectRatio"]) : Transform{};
    ItemBranch branch = group_of(children_of(reading, marker, inner));
    if (branch.items.empty()) return;
    place(branch, to_viewport);
    if (!inner.style.overflows) clip(branch, {rectangle_outline(viewport)});

    const std::string_view orient = trimmed(marker["orient"]);
    if (is_start && orient == "auto-start-reverse") at.degrees += 180;
    if (!orient.starts_with("auto")) at.degrees = Scanner(orient).angle().value_or(0);
    place(branch, Transform::of(at.point, at.degrees, glm::dvec2(scale)) *
                      Transform{-to_viewport(inner.point(marker, "refX", "refY"))});
    markers.push_back(std::move(branch));
}

}  // namespace

Branches markers_on(Reading& reading, const Element& element, const Setting& setting,
                    const Outline& outline) {
    const Element* start = reading.follow(setting.style.marker_start, element);
    const Element* middle = reading.follow(setting.style.marker_mid, element);
    const Element* end = reading.follow(setting.style.marker_end, element);
    Branches markers;
    if (setting.is_clip || (!start && !middle && !end)) return markers;
    const std::vector<Vertex> vertices = vertices_of(outline);
    if (start) add_marker(reading, *start, setting, vertices.front(), true, markers);
    for (std::size_t index = 1; middle && index + 1 < vertices.size(); ++index)
        add_marker(reading, *middle, setting, vertices[index], false, markers);
    if (end) add_marker(reading, *end, setting, vertices.back(), false, markers);
    return markers;
}

}  // namespace scenery::svg
