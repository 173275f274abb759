#include "renderer/plan/shapes/shape_mesh.h"

#include <gtest/gtest.h>

#include <glm/geometric.hpp>

namespace scenery {
namespace {

SurfaceItem trimmed_circle(double radius, double trim_width) {
    SurfaceItem circle{.finish = "paint", .size = glm::dvec2(2 * radius)};
    circle.shaping.edit().shape = BoxShape::ellipse;
    circle.shaping.edit().trims.push_back(
        {.finish = "brick", .width = trim_width, .align = TrimAlign::outside});
    return circle;
}

ShapeMesh mesh_in(const Rect& window, const SurfaceItem& surface, double pixels_a_unit) {
    return ShapeMesh::of(surface, ShapeCourses::of(surface), pixels_a_unit, window);
}

TEST(ShapeMesh, ATrimOfManyScreensHasFewPoints) {
    const ShapeMesh mesh = mesh_in({{0, 0}, {30, 17}}, trimmed_circle(1e8, 1e8), 64);
    EXPECT_LT(mesh.trims[0].band.points.size(), 30'000U);
    EXPECT_LT(mesh.trims[0].spine.size(), 500U);
}

TEST(ShapeMesh, AShapeStretchedOneWayHasFewPoints) {
    const ShapeMesh mesh = mesh_in({{0, 0}, {200, 200}}, trimmed_circle(100, 1), 1e8);
    EXPECT_LT(mesh.fill.points.size(), 30'000U);
    EXPECT_LT(mesh.trims[0].spine.size(), 30'000U);
}

TEST(ShapeMesh, AWideTrimKeepsASmoothEdgeAtTheHighestZoom) {
    constexpr double zoom = 64;
    const Polygons band = mesh_in({{0, 0}, {30, 17}}, trimmed_circle(1000, 1000), zoom).trims[0].band;
    ASSERT_EQ(band.ends.size(), 2U);
    for (std::size_t index = 1; index + 1 < band.ends[0]; ++index) {
        // A point lies four times as far from its neighbours' chord as the curve does from its own chords.
        const glm::dvec2 chord = glm::normalize(band.points[index + 1] - band.points[index - 1]);
        ASSERT_LT(std::abs(cross(chord, band.points[index] - band.points[index - 1])) * zoom / 4, 0.02);
    }
}

}  // namespace
}  // namespace scenery
