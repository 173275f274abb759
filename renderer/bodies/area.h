#pragma once

#include <scenery/colliders.h>

#include <clipper.hpp>
#include <vector>

#include "renderer/plan/shapes/flattening.h"

namespace scenery {

/// Whole numbers for the world's points. A step is a power of ten, so that round numbers come back round.
class AreaGrid {
public:
    /// A step is about a hundredth of `tolerance`, or as much more as keeps `bounds` within `most_steps` of
    /// 0.
    AreaGrid(const Rect& bounds, double tolerance, double most_steps = 0x1p50);

    [[nodiscard]] ClipperLib::IntPoint on(glm::dvec2 point) const;
    [[nodiscard]] Vec2 off(ClipperLib::IntPoint point) const;
    [[nodiscard]] std::vector<Vec2> off(const ClipperLib::Path& ring) const;
    [[nodiscard]] double steps_in(double length) const { return length * steps_a_unit_; }
    /// `tolerance` through `frame`, but no finer than the grid can hold.
    [[nodiscard]] Flattening flattening(const Transform& frame) const;

private:
    double steps_a_unit_;
    double tolerance_;
    glm::dvec2 origin_;  ///< In steps.
    /// By a quarter. Clipper sweeps along y, and pays for all that each line across it meets.
    bool is_turned_;
};

/// A part of the plane, as rings that do not cross: clockwise round what is inside.
class Area {
public:
    explicit Area(const AreaGrid& grid) : grid_(grid) {}

    /// Unites it with, cuts from it, or limits it to what `polygons` enclose once they are through `frame`.
    void combine(BooleanOp op, const Polygons& polygons, const Transform& frame = {},
                 FillRule rule = FillRule::nonzero);
    /// The same for curves.
    void combine(BooleanOp op, const Outline& outline, const Transform& frame = {},
                 FillRule rule = FillRule::nonzero);
    void unite(const Area& other);
    /// Fills the cracks that are narrower than `width`.
    void close_cracks(double width);
    /// Drops points until neighbours are `spacing` apart, and the rings of which no area is left.
    void thin_out(double spacing);
    /// Drops the points that move the edge by no more than `tolerance`.
    void simplify(double tolerance);
    /// Resolves the crossings that dropping points may have made.
    void untangle();

    [[nodiscard]] const ClipperLib::Paths& rings() const { return rings_; }
    /// One for each piece, with its holes.
    [[nodiscard]] std::vector<Body> polygons() const;

private:
    void combine(BooleanOp op, const ClipperLib::Paths& rings, FillRule rule);

    AreaGrid grid_;
    ClipperLib::Paths rings_;
};

[[nodiscard]] inline glm::dvec2 to_glm(ClipperLib::IntPoint point) {
    return {point.X, point.Y};
}

[[nodiscard]] inline bool has_area(const Body& body) {
    return body.shape == BodyShape::box || body.shape == BodyShape::ellipse ||
           body.shape == BodyShape::polygon;
}

/// All that is said of it, and no geometry.
[[nodiscard]] Body label_of(const Body& body);

}  // namespace scenery
