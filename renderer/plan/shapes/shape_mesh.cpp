#include "renderer/plan/shapes/shape_mesh.h"

#include <bit>
#include <glm/geometric.hpp>

#include "cache/hash.h"
#include "renderer/geometry/booleans.h"
#include "renderer/plan/shapes/dashing.h"
#include "renderer/plan/shapes/stroking.h"

namespace scenery {
namespace {

/// In pixels. Two shapes that share a curve may flatten it differently, and the gap is then two colour
/// levels.
constexpr double edge_tolerance = 0.007;
constexpr double spine_tolerance = 0.1;
/// In pixels, and only for an outline of many nodes.
constexpr double finest_detail = 0.25;
constexpr std::size_t many_nodes = 2000;
/// Shares of a window's extent, and of a trim's width. These floors bound the points of a curve when a trim
/// is many screens wide, or a shape is stretched far more one way than the other.
constexpr double least_edge_tolerance = 1e-8;
constexpr double least_spine_tolerance = 1e-4;

Flattening within(const std::optional<Rect>& window, double tolerance, double least_step) {
    const double extent = window ? std::max(window->size().x, window->size().y) : 0;
    return {std::max(tolerance, least_edge_tolerance * extent), least_step, window};
}

bool is_all_closed(const Outline& outline) {
    return std::ranges::all_of(outline.contours(), &Contour::closed);
}

bool follows(const TrimBand& trim) {
    return trim.follow && trim.finish != "paint";
}

StrokeProfile profile_of(const TrimBand& trim, const Contour& contour) {
    const double left = outer_width(trim, contour.closed);
    return {left, trim.width - left, trim.join, trim.cap, trim.miter_limit};
}

void add_band(Polygons& band, const Polyline& line, const TrimBand& trim, const StrokeProfile& profile,
              const Flattening& how) {
    if (trim.dashes.empty()) {
        add_stroke(band, line, profile, how.tolerance);
        return;
    }
    for (const Polyline& dash : dashes_of(line, trim.dashes, trim.dash_offset)) {
        std::optional<Rect> bounds;
        for (const LinePoint& each : dash.points) include(bounds, {each.point, each.point});
        if (!how.window || how.window->overlaps(*bounds)) add_stroke(band, dash, profile, how.tolerance);
    }
}

/// Judged beside one of its longer segments.
bool has_inside_on_left(const Contour& contour, const FilledOutline& shape) {
    constexpr std::size_t most_compared = 16;
    Cubic longest;
    for (std::size_t index = 0; index < std::min(contour.segment_count(), most_compared); ++index) {
        if (contour.segment(index).length_to(1) > longest.length_to(1)) longest = contour.segment(index);
    }
    const glm::dvec2 middle = longest.at(0.47);
    const glm::dvec2 aside = left_of(longest.direction(0.47)) * longest.length_to(1) * 1e-5;
    return shape.outline.contains(middle + aside, shape.rule) &&
           !shape.outline.contains(middle - aside, shape.rule);
}

/// The same contours, each turned so that the outside is on its left. A bare line has no outside.
Outline oriented(const FilledOutline& shape, bool is_filled) {
    // Each question costs all the contours. Past this many, the first answers for all.
    constexpr std::size_t most_asked = 500;
    std::vector<Contour> contours = shape.outline.contours();
    bool reverses = false;
    bool has_changed = false;
    for (Contour& contour : contours) {
        if (contours.size() <= most_asked || &contour == &contours.front())
            reverses = has_inside_on_left(contour, shape);
        if (!reverses || (!contour.closed && !is_filled)) continue;
        contour.reverse();
        has_changed = true;
    }
    return has_changed ? Outline(std::move(contours)) : shape.outline;
}

TrimMesh mesh_trim(const TrimBand& trim, const TrimCourse& course, Flattening how, double pixels_a_unit) {
    if (how.window)
        how = within(how.window->grown(std::max(trim.miter_limit, 2.0) * trim.width), how.tolerance,
                     how.least_step);
    const Flattening coarsely{
        std::max({spine_tolerance / pixels_a_unit, least_spine_tolerance * trim.width, how.tolerance}),
        how.least_step > 0 ? std::max(2 / pixels_a_unit, trim.width / 8) : 0, how.window};
    const Facing facing = trim.facing ? Facing{trim.facing->x, trim.facing->y} : Facing{};
    TrimMesh mesh{.side = is_all_closed(course.outline) ? trim.align : TrimAlign::center};
    for (std::size_t number = 0; number < course.outline.contours().size(); ++number) {
        const StrokeProfile profile = profile_of(trim, course.outline.contours()[number]);
        const Mileage* mileage = trim.dashes.empty() ? nullptr : &course.mileages[number];
        for (const Polyline& part : parts_facing(flatten_line(course.outline, number, how, mileage), facing))
            add_band(mesh.band, part, trim, profile, how);
        if (!follows(trim)) continue;
        for (const Polyline& part :
             parts_facing(flatten_line(course.outline, number, coarsely, &course.mileages[number]), facing))
            add_spine(mesh.spine, part, profile.left, trim.miter_limit);
    }
    mesh.band.points.shrink_to_fit();
    mesh.spine.shrink_to_fit();
    return mesh;
}

std::size_t bytes_in(const Polygons& polygons) {
    return polygons.points.capacity() * sizeof(glm::dvec2) + polygons.ends.capacity() * sizeof(std::uint32_t);
}

}  // namespace

ShapeCourses ShapeCourses::of(const SurfaceItem& surface) {
    ShapeCourses courses{surface.outline()};
    const FilledOutline shape{courses.outline, surface.shaping->fill_rule};
    const bool can_untangle = shape.outline.node_count() <= many_nodes && is_all_closed(shape.outline);
    std::optional<Outline> true_edge;
    for (const TrimBand& trim : surface.shaping->trims) {
        TrimCourse& course = courses.trims.emplace_back(TrimCourse{shape.outline});
        const bool takes_sides = trim.align != TrimAlign::center || trim.facing;
        if (surface.shaping->path && takes_sides && can_untangle) {
            if (!true_edge) true_edge = untangled(shape);
            course.outline = *true_edge;
        } else if (surface.shaping->path && (takes_sides || follows(trim))) {
            course.outline = oriented(shape, !surface.finish.empty());
        }
        if (!follows(trim) && trim.dashes.empty()) continue;
        for (const Contour& contour : course.outline.contours())
            course.mileages.emplace_back(contour, outer_width(trim, contour.closed) - trim.width / 2);
    }
    return courses;
}

std::size_t ShapeCourses::bytes() const {
    std::size_t total = sizeof *this + outline.node_count() * sizeof(PathNode);
    for (const TrimCourse& trim : trims) {
        total += sizeof trim + (trim.outline == outline ? 0 : trim.outline.node_count() * sizeof(PathNode));
        for (const Mileage& mileage : trim.mileages) total += sizeof mileage + mileage.bytes();
    }
    return total;
}

ShapeMesh ShapeMesh::of(const SurfaceItem& surface, const ShapeCourses& courses, double pixels_a_unit,
                        const std::optional<Rect>& window) {
    const bool is_long = courses.outline.node_count() > many_nodes;
    const Flattening how =
        within(window, edge_tolerance / pixels_a_unit, is_long ? finest_detail / pixels_a_unit : 0);
    return flattened(surface, courses, how, pixels_a_unit);
}

ShapeMesh ShapeMesh::flattened(const SurfaceItem& surface, const ShapeCourses& courses, const Flattening& how,
                               double pixels_a_unit) {
    ShapeMesh mesh{flatten_fill(courses.outline, how)};
    mesh.fill.points.shrink_to_fit();
    for (std::size_t index = 0; index < courses.trims.size(); ++index)
        mesh.trims.push_back(
            mesh_trim(surface.shaping->trims[index], courses.trims[index], how, pixels_a_unit));
    return mesh;
}

std::size_t ShapeMesh::bytes() const {
    std::size_t total = sizeof *this + bytes_in(fill);
    for (const TrimMesh& trim : trims)
        total += sizeof trim + bytes_in(trim.band) + trim.spine.capacity() * sizeof(SpineSegment);
    return total;
}

Flattening edge_flattening(double pixels_a_unit, const Rect& window) {
    return within(window, edge_tolerance / pixels_a_unit, 0);
}

std::uint64_t geometry_hash(const SurfaceItem& surface) {
    const Shaping& shaping = *surface.shaping;
    std::uint64_t hash = shaping.path ? shaping.path->hash() : 0;
    const auto take_in = [&](auto... values) {
        ((hash = hash_combine(hash, std::bit_cast<std::uint64_t>(static_cast<double>(values)))), ...);
    };
    take_in(surface.size.x, surface.size.y, shaping.shape, shaping.radius, shaping.fill_rule,
            surface.finish.empty());
    for (const TrimBand& trim : shaping.trims) {
        const glm::dvec2 facing = trim.facing.value_or(glm::dvec2(0));
        take_in(trim.width, trim.align, trim.facing.has_value(), facing.x, facing.y, follows(trim), trim.join,
                trim.cap, trim.miter_limit, trim.dash_offset, trim.dashes.size());
        for (const double length : trim.dashes) take_in(length);
    }
    return hash;
}

}  // namespace scenery
