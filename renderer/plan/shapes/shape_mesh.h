#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "renderer/plan/shapes/spine.h"
#include "renderer/scene/surface_item.h"

namespace scenery {

/// The contours that a trim runs along, each with the outside on its left.
struct TrimCourse {
    Outline outline;
    std::vector<Mileage> mileages;  ///< By contour, if its pattern follows or it has dashes.
};

/// What the meshes of a surface are made from, at any level of detail.
struct ShapeCourses {
    Outline outline;
    std::vector<TrimCourse> trims;

    [[nodiscard]] static ShapeCourses of(const SurfaceItem& surface);
    [[nodiscard]] std::size_t bytes() const;
};

struct TrimMesh {
    Polygons band;
    std::vector<SpineSegment> spine;  ///< If its pattern follows.
    /// The band may stray to the wrong side of the outline, as at a sharp corner, and is to be cut off there.
    TrimAlign side = TrimAlign::center;
};

/// A surface as polygons, in its own frame.
struct ShapeMesh {
    Polygons fill;
    std::vector<TrimMesh> trims;

    /// For at most `pixels_a_unit`. With a `window`, it is right only there.
    [[nodiscard]] static ShapeMesh of(const SurfaceItem& surface, const ShapeCourses& courses,
                                      double pixels_a_unit, const std::optional<Rect>& window = {});
    /// With its edges flattened as `how` says.
    [[nodiscard]] static ShapeMesh flattened(const SurfaceItem& surface, const ShapeCourses& courses,
                                             const Flattening& how, double pixels_a_unit);
    [[nodiscard]] std::size_t bytes() const;
};

/// How a fill is flattened for at most `pixels_a_unit`, and to be right within `window`.
[[nodiscard]] Flattening edge_flattening(double pixels_a_unit, const Rect& window);

/// The same for surfaces that have the same meshes.
[[nodiscard]] std::uint64_t geometry_hash(const SurfaceItem& surface);

}  // namespace scenery
