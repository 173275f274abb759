#include "app/export/simple_polygons.h"

#include <algorithm>

#include "renderer/bodies/area.h"
#include "renderer/geometry/basic_outlines.h"
#include "renderer/scene/body_shapes.h"

namespace scenery {
namespace {

constexpr std::size_t most_ring_points = 1000;

Rect bounds_of_ring(const std::vector<Vec2>& points) {
    std::optional<Rect> bounds;
    for (const Vec2 point : points) include(bounds, {to_glm(point), to_glm(point)});
    return bounds.value_or(Rect{});
}

/// Through its middle hole, or else through its own middle.
std::array<Rect, 2> halves_of(const Body& polygon) {
    const Rect bounds = bounds_of_ring(polygon.points);
    const int axis = bounds.size().x >= bounds.size().y ? 0 : 1;
    std::vector<double> middles;
    middles.reserve(polygon.holes.size());
    for (const std::vector<Vec2>& hole : polygon.holes)
        middles.push_back(bounds_of_ring(hole).center()[axis]);
    std::ranges::sort(middles);
    std::array halves{bounds.grown(1), bounds.grown(1)};
    halves[0].max[axis] = halves[1].min[axis] =
        middles.empty() ? bounds.center()[axis] : middles[middles.size() / 2];
    return halves;
}

void add_without_holes(Body polygon, const AreaGrid& grid, std::vector<Ring>& rings) {
    // No cut could open a hole that is only a few steps across.
    std::erase_if(polygon.holes, [&](const std::vector<Vec2>& hole) {
        const glm::dvec2 size = bounds_of_ring(hole).size();
        return grid.steps_in(std::min(size.x, size.y)) < 4;
    });
    const glm::dvec2 size = bounds_of_ring(polygon.points).size();
    const bool is_speck = grid.steps_in(std::max(size.x, size.y)) < 4;
    if (polygon.holes.empty() && (polygon.points.size() <= most_ring_points || is_speck)) {
        rings.push_back(ring_of(polygon.points));
        return;
    }
    const Outline outline = outline_of(polygon);
    for (const Rect& half : halves_of(polygon)) {
        Area area(grid);
        area.combine(BooleanOp::unite, outline);
        area.combine(BooleanOp::intersect, rectangle_outline(half));
        for (Body& piece : area.polygons()) add_without_holes(std::move(piece), grid, rings);
    }
}

}  // namespace

Ring ring_of(const std::vector<Vec2>& points) {
    Ring ring(points.size());
    std::ranges::transform(points, ring.begin(), [](Vec2 point) { return to_glm(point); });
    return ring;
}

Body as_polygon(const Body& body) {
    if (body.shape != BodyShape::box && body.shape != BodyShape::ellipse) return body;
    Body polygon{.shape = BodyShape::polygon};
    for (const glm::dvec2 point :
         flatten_fill(outline_of(body), {.tolerance = ColliderOptions().tolerance}).points)
        polygon.points.push_back(to_vec2(point));
    if (polygon.points.size() > 1 && polygon.points.back() == polygon.points.front())
        polygon.points.pop_back();
    return polygon;
}

std::vector<Ring> without_holes(const Body& polygon, double tolerance) {
    std::vector<Ring> rings;
    add_without_holes(polygon, AreaGrid(bounds_of_ring(polygon.points).grown(1), tolerance), rings);
    return rings;
}

}  // namespace scenery
