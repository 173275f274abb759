#include "renderer/bodies/area.h"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "renderer/bodies/simplifying.h"

namespace scenery {
namespace {

double steps_a_unit_for(const Rect& bounds, double tolerance, double most_steps) {
    const double side = std::max(bounds.size().x, bounds.size().y);
    return std::pow(10, std::floor(std::log10(std::min(101 / tolerance, most_steps / side))));
}

/// `ring` without each point that is nearer than `spacing` to the one before.
ClipperLib::Path thinned_out(const ClipperLib::Path& ring, double spacing) {
    const auto are_apart = [&](ClipperLib::IntPoint a, ClipperLib::IntPoint b) {
        return glm::distance(to_glm(a), to_glm(b)) >= spacing;
    };
    ClipperLib::Path kept;
    for (const ClipperLib::IntPoint point : ring) {
        if (kept.empty() || are_apart(kept.back(), point)) kept.push_back(point);
    }
    while (kept.size() > 1 && !are_apart(kept.back(), kept.front())) kept.pop_back();
    return kept;
}

}  // namespace

AreaGrid::AreaGrid(const Rect& bounds, double tolerance, double most_steps)
    : steps_a_unit_(steps_a_unit_for(bounds, tolerance, most_steps)),
      tolerance_(std::max({tolerance, 1 / steps_a_unit_, 1e-10 * glm::length(bounds.size())})),
      origin_(glm::round(bounds.center() * steps_a_unit_)),
      is_turned_(bounds.size().x > bounds.size().y) {}

ClipperLib::IntPoint AreaGrid::on(glm::dvec2 point) const {
    // A clip or an eraser may reach far past the bounds.
    const glm::dvec2 steps = glm::clamp(point * steps_a_unit_ - origin_, -0x1p60, 0x1p60);
    if (is_turned_) return {std::llround(-steps.y), std::llround(steps.x)};
    return {std::llround(steps.x), std::llround(steps.y)};
}

Vec2 AreaGrid::off(ClipperLib::IntPoint point) const {
    if (is_turned_) point = {point.Y, -point.X};
    return to_vec2((origin_ + to_glm(point)) / steps_a_unit_);
}

std::vector<Vec2> AreaGrid::off(const ClipperLib::Path& ring) const {
    std::vector<Vec2> points;
    points.reserve(ring.size());
    for (const ClipperLib::IntPoint point : ring) points.push_back(off(point));
    return points;
}

Flattening AreaGrid::flattening(const Transform& frame) const {
    return {.tolerance = tolerance_ / most_stretch(frame)};
}

void Area::combine(BooleanOp op, const Polygons& polygons, const Transform& frame, FillRule rule) {
    ClipperLib::Paths rings;
    std::size_t at = 0;
    for (const std::uint32_t end : polygons.ends) {
        ClipperLib::Path& ring = rings.emplace_back();
        for (; at < end; ++at) ring.push_back(grid_.on(frame(polygons.points[at])));
    }
    combine(op, rings, rule);
}

void Area::combine(BooleanOp op, const Outline& outline, const Transform& frame, FillRule rule) {
    combine(op, flatten_fill(outline, grid_.flattening(frame)), frame, rule);
}

void Area::unite(const Area& other) {
    combine(BooleanOp::unite, other.rings_, FillRule::nonzero);
}

void Area::combine(BooleanOp op, const ClipperLib::Paths& rings, FillRule rule) {
    constexpr std::array operations{ClipperLib::ctUnion, ClipperLib::ctDifference,
                                    ClipperLib::ctIntersection};
    ClipperLib::Clipper clipper;
    clipper.AddPaths(rings_, ClipperLib::ptSubject, true);
    clipper.AddPaths(rings, ClipperLib::ptClip, true);
    clipper.Execute(operations[static_cast<std::size_t>(op)], rings_, ClipperLib::pftPositive,
                    rule == FillRule::nonzero ? ClipperLib::pftNonZero : ClipperLib::pftEvenOdd);
}

void Area::close_cracks(double width) {
    constexpr double miter_limit = 8;
    for (const double outwards : {width / 2, -width / 2}) {
        ClipperLib::ClipperOffset offset(miter_limit);
        offset.AddPaths(rings_, ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
        offset.Execute(rings_, std::round(grid_.steps_in(outwards)));
    }
}

void Area::thin_out(double spacing) {
    for (ClipperLib::Path& ring : rings_) ring = thinned_out(ring, grid_.steps_in(spacing));
    std::erase_if(rings_, [](const ClipperLib::Path& ring) { return ClipperLib::Area(ring) == 0; });
}

void Area::simplify(double tolerance) {
    for (ClipperLib::Path& ring : rings_) {
        std::vector<glm::dvec2> points;
        for (const ClipperLib::IntPoint point : ring) points.push_back(to_glm(point));
        ring.clear();
        for (const glm::dvec2 point : simplified(std::move(points), grid_.steps_in(tolerance)))
            ring.emplace_back(std::llround(point.x), std::llround(point.y));
    }
    untangle();
}

void Area::untangle() {
    combine(BooleanOp::unite, ClipperLib::Paths(), FillRule::nonzero);
}

std::vector<Body> Area::polygons() const {
    if (rings_.size() == 1) return {{.shape = BodyShape::polygon, .points = grid_.off(rings_.front())}};
    ClipperLib::Clipper clipper;
    clipper.AddPaths(rings_, ClipperLib::ptSubject, true);
    ClipperLib::PolyTree tree;
    clipper.Execute(ClipperLib::ctUnion, tree, ClipperLib::pftNonZero);
    std::vector<Body> bodies;
    for (const ClipperLib::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
        if (node->IsHole()) continue;
        Body& body =
            bodies.emplace_back(Body{.shape = BodyShape::polygon, .points = grid_.off(node->Contour)});
        for (const ClipperLib::PolyNode* hole : node->Childs) body.holes.push_back(grid_.off(hole->Contour));
    }
    return bodies;
}

Body label_of(const Body& body) {
    return {.layer = body.layer,
            .map_layer = body.map_layer,
            .name = body.name,
            .type = body.type,
            .properties = body.properties,
            .kind = body.kind,
            .id = body.id,
            .item = body.item,
            .part = body.part,
            .map_layer_type = body.map_layer_type};
}

}  // namespace scenery
