#include "app/export/godot/coats.h"

#include <glm/geometric.hpp>

#include "renderer/bodies/area.h"
#include "renderer/geometry/basic_outlines.h"
#include "renderer/plan/shapes/shape_mesh.h"

namespace scenery {
namespace {

/// The part of a trim in which the pattern goes by one segment. It is convex.
struct SpineCell {
    const SpineSegment* segment = nullptr;
    Ring corners;
};

/// Keeps the side of the line through `point` that `normal` points to.
void cut_ring(Ring& ring, glm::dvec2 point, glm::dvec2 normal) {
    Ring kept;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const glm::dvec2 from = ring[index];
        const glm::dvec2 to = ring[(index + 1) % ring.size()];
        const double here = glm::dot(from - point, normal);
        const double there = glm::dot(to - point, normal);
        if (here >= 0) kept.push_back(from);
        if ((here < 0) != (there < 0)) kept.push_back(from + (to - from) * (here / (here - there)));
    }
    ring = std::move(kept);
}

glm::dvec2 end_of(const SpineSegment& segment) {
    return segment.from + segment.direction * segment.length;
}

/// Neighbours meet on the line that halves their turn.
std::vector<SpineCell> cells_along(std::span<const SpineSegment> spine, double width, double slack) {
    std::vector<SpineCell> cells;
    const auto join_if_they_meet = [&](SpineCell& before, SpineCell& after) {
        const glm::dvec2 joint = after.segment->from;
        if (&before == &after || glm::distance(end_of(*before.segment), joint) > slack / 1000) return false;
        const glm::dvec2 onwards = before.segment->end_direction + after.segment->start_direction;
        cut_ring(before.corners, joint, -onwards);
        cut_ring(after.corners, joint, onwards);
        return true;
    };
    std::size_t first_of_line = 0;
    for (const SpineSegment& segment : spine) {
        const Transform frame{segment.from, segment.direction, -left_of(segment.direction)};
        const double reach = segment.reach * width;
        const Rect box{{-reach, -segment.left}, {segment.length + reach, width - segment.left}};
        SpineCell& cell = cells.emplace_back(SpineCell{&segment});
        for (const glm::dvec2 corner : box.grown(slack).corners()) cell.corners.push_back(frame(corner));
        if (cells.size() == 1 || !join_if_they_meet(cells[cells.size() - 2], cell)) first_of_line = cells.size() - 1;
        if (segment.lap > 0 && segment.end_along == segment.lap) join_if_they_meet(cell, cells[first_of_line]);
    }
    std::erase_if(cells, [](const SpineCell& cell) { return cell.corners.size() < 3; });
    return cells;
}

Coat pieces_of(const Area& area, double tolerance) {
    Coat coat;
    for (const Body& polygon : area.polygons()) {
        for (Ring& ring : without_holes(polygon, tolerance)) coat.push_back({std::move(ring)});
    }
    return coat;
}

/// It halves the cells and narrows the band to each half, so a long trim does not cost its length squared.
void share_out(Area band, std::span<const SpineCell> cells, double tolerance, Coat& coat) {
    if (cells.size() == 1) {
        const auto& [segment, corners] = cells.front();
        band.combine(BooleanOp::intersect, Polygons{corners, {static_cast<std::uint32_t>(corners.size())}});
        for (CoatPiece& piece : pieces_of(band, tolerance)) {
            for (const glm::dvec2 point : piece.points) piece.coordinates.push_back(segment->coordinates_of(point));
            piece.lap = segment->lap;
            coat.push_back(std::move(piece));
        }
        return;
    }
    std::optional<Rect> bounds;
    for (const SpineCell& cell : cells) {
        for (const glm::dvec2 corner : cell.corners) include(bounds, {corner, corner});
    }
    if (!bounds) return;
    band.combine(BooleanOp::intersect, rectangle_outline(bounds->grown(tolerance)));
    share_out(band, cells.first(cells.size() / 2), tolerance, coat);
    share_out(band, cells.subspan(cells.size() / 2), tolerance, coat);
}

}  // namespace

std::vector<Coat> coats_of(const SurfaceItem& surface, double tolerance) {
    const Shaping& shaping = *surface.shaping;
    const auto corners = surface.rect().corners();
    std::vector<Coat> coats(1);
    if (!surface.finish.empty() && surface.is_rectangle()) coats.front() = {{{corners.begin(), corners.end()}}};
    const std::optional<Rect> bounds = own_bounds(surface);
    if (!bounds || (surface.is_rectangle() && shaping.trims.empty())) return coats;

    const AreaGrid grid(bounds->grown(tolerance), tolerance);
    const Flattening how = grid.flattening({});
    // At this many pixels a unit, the line that a pattern follows is as fine as the edges.
    const ShapeMesh mesh = ShapeMesh::flattened(surface, ShapeCourses::of(surface), how, 0.1 / how.tolerance);
    if (!surface.finish.empty() && !surface.is_rectangle()) {
        Area fill(grid);
        fill.combine(BooleanOp::unite, mesh.fill, {}, shaping.fill_rule);
        coats.front() = pieces_of(fill, tolerance);
    }
    for (std::size_t index = 0; index < mesh.trims.size(); ++index) {
        const TrimMesh& trim = mesh.trims[index];
        Area band(grid);
        band.combine(BooleanOp::unite, trim.band);
        if (trim.side != TrimAlign::center) {
            band.combine(trim.side == TrimAlign::inside ? BooleanOp::intersect : BooleanOp::subtract, mesh.fill, {},
                         shaping.fill_rule);
        }
        coats.push_back(trim.spine.empty() ? pieces_of(band, tolerance) : Coat());
        share_out(band, cells_along(trim.spine, shaping.trims[index].width, 3 * how.tolerance), tolerance,
                  coats.back());
    }
    return coats;
}

}  // namespace scenery
