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

/// Where `line[after]` starts, it and the cell before meet on the line that halves their turn. At a corner,
/// so do the cells that lie near enough to reach across that line.
void join_cells(std::span<SpineCell> line, std::size_t after, double width) {
    const std::size_t count = line.size();
    const SpineSegment& leaving = *line[after].segment;
    const SpineSegment& arriving = *line[(after + count - 1) % count].segment;
    const glm::dvec2 onwards = arriving.end_direction + leaving.start_direction;
    const double reach = arriving.end_direction == leaving.start_direction ? 0 : width * leaving.reach;
    for (const double side : {1.0, -1.0}) {
        double passed = 0;
        for (std::size_t step = 0; step < count && passed <= reach; ++step) {
            SpineCell& cell = line[(side > 0 ? after + step : after + 2 * count - 1 - step) % count];
            const bool turns_back = glm::dot(cell.segment->direction, onwards) <= 0;
            if (step > 0 && (turns_back || step > count / 2)) break;
            cut_ring(cell.corners, leaving.from, side * onwards);
            passed += cell.segment->length;
            if (leaving.lap == 0 && &cell == (side > 0 ? &line.back() : &line.front())) break;
        }
    }
}

/// `line` is the cells of one stretch of a trim.
void shape_cells(std::span<SpineCell> line, const TrimBand& trim, double slack) {
    for (std::size_t index = 1; index < line.size(); ++index) join_cells(line, index, trim.width);
    const SpineSegment& first = *line.front().segment;
    const SpineSegment& last = *line.back().segment;
    if (first.lap > 0 && line.size() > 1) return join_cells(line, 0, trim.width);
    const double cap = slack + (trim.cap == TrimCap::butt ? 0 : trim.width / 2);
    cut_ring(line.front().corners, first.from - cap * first.start_direction, first.start_direction);
    cut_ring(line.back().corners, end_of(last) + cap * last.end_direction, -last.end_direction);
}

std::vector<SpineCell> cells_along(std::span<const SpineSegment> spine, const TrimBand& trim, double slack) {
    std::vector<SpineCell> cells;
    std::size_t first_of_line = 0;
    for (const SpineSegment& segment : spine) {
        const Transform frame{segment.from, segment.direction, -left_of(segment.direction)};
        const double reach = segment.reach * trim.width;
        const Rect box{{-reach, -segment.left}, {segment.length + reach, trim.width - segment.left}};
        SpineCell& cell = cells.emplace_back(SpineCell{&segment});
        for (const glm::dvec2 corner : box.grown(slack).corners()) cell.corners.push_back(frame(corner));
        if (cells.size() < spine.size() &&
            glm::distance(end_of(segment), spine[cells.size()].from) < slack / 1000)
            continue;
        shape_cells(std::span(cells).subspan(std::exchange(first_of_line, cells.size())), trim, slack);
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
            for (const glm::dvec2 point : piece.points)
                piece.coordinates.push_back(segment->coordinates_of(point));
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

Rect bounds_of(const Coat& coat, const Transform& frame) {
    std::optional<Rect> bounds;
    for (const CoatPiece& piece : coat) {
        for (const glm::dvec2 point : piece.points) include(bounds, {frame(point), frame(point)});
    }
    return bounds.value();
}

std::vector<Coat> coats_of(const SurfaceItem& surface, double tolerance) {
    const Shaping& shaping = *surface.shaping;
    const auto corners = surface.rect().corners();
    std::vector<Coat> coats(1);
    if (!surface.finish.empty() && surface.is_rectangle())
        coats.front() = {{{corners.begin(), corners.end()}}};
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
            band.combine(trim.side == TrimAlign::inside ? BooleanOp::intersect : BooleanOp::subtract,
                         mesh.fill, {}, shaping.fill_rule);
        }
        coats.push_back(trim.spine.empty() ? pieces_of(band, tolerance) : Coat());
        share_out(band, cells_along(trim.spine, shaping.trims[index], 3 * how.tolerance), tolerance,
                  coats.back());
    }
    return coats;
}

}  // namespace scenery
