#include <gtest/gtest.h>

#include <cmath>
#include <glm/geometric.hpp>

#include "app/editor/editor.h"
#include "app/editor/paths/curve_fitting.h"
#include "app/editor/paths/node_editing.h"
#include "renderer/geometry/basic_outlines.h"
#include "tests/support/editing.h"

namespace scenery {
namespace {

Item surface_round(const Outline& outline) {
    SurfaceItem surface{.finish = "paint"};
    surface.set_path(outline);
    return {"", surface};
}

std::size_t points_in(const Overlay& overlay) {
    std::size_t count = 0;
    for (const Shape& shape : overlay.shapes) {
        for (const glm::dvec2 point : shape.points) EXPECT_TRUE(Rect{}.grown(3000).contains(point));
        count += shape.points.size();
    }
    return count;
}

TEST(PointEditing, TheOverlayOfALongCoastCostsWhatIsInSight) {
    std::vector<glm::dvec2> coast;
    for (int x = -50'000; x < 50'000; ++x) coast.emplace_back(x * 5, 90 * std::sin(x / 70.0) + x % 2 * 4);
    Editor editor({}, {});
    editor.session.selection.insert(add_surface(editor.session, surface_round(outline_through(coast, true))));
    editor.set_tool(ToolKind::points);
    for (const double zoom : {Camera::min_zoom, 0.01, 0.1, 1.0, Camera::max_zoom}) {
        editor.session.view.camera.zoom = zoom;
        const std::size_t points = points_in(editor.overlay());
        EXPECT_GT(points, 1) << zoom;
        EXPECT_LT(points, 12'000) << zoom;
    }
}

TEST(PointEditing, AHugeCurveIsTracedOnlyWhereItShowsAndStaysOnItsPlace) {
    constexpr double radius = 1e6;
    const Outline circle = ellipse_outline({{-radius, 0}, {radius, 2 * radius}});
    const Viewport viewport = Viewport::of({{3, 0}, Camera::max_zoom}, {800, 600});
    Overlay overlay;
    overlay.add_outline(Ink::path, viewport, {}, circle);
    EXPECT_LT(points_in(overlay), 50);
    ASSERT_FALSE(overlay.shapes.empty());
    for (const Shape& stretch : overlay.shapes) {
        for (const glm::dvec2 pixel : stretch.points) EXPECT_NEAR(pixel.y, 300, 0.5);
    }
}

TEST(CurveFitting, AFinePolygonBecomesAFewCurvesAndKeepsItsCorners) {
    std::vector<glm::dvec2> slice{{0, 0}};
    for (int degrees = 0; degrees <= 270; degrees += 3)
        slice.push_back(Transform::of({0, 0}, degrees)(glm::dvec2(100, 0)));
    const Outline simple = simplified(outline_through(slice, true), 0.5);
    EXPECT_LE(simple.node_count(), 7);
    for (const glm::dvec2 point : slice) EXPECT_TRUE(simple.nearest(point, 0.6));
    for (const glm::dvec2 corner : {slice[0], slice[1], slice.back()})
        EXPECT_EQ(std::ranges::count(simple.contours()[0].nodes, corner, &PathNode::point), 1);
}

TEST(ShapeTools, RandomInputLeavesNoDraftAndUndoesToNothing) {
    const std::vector<std::string_view> keys{
        "V",    "N",      "N",      "N",       "R",      "O",       "Shift+O", "D",     "D", "Shift+D",
        "E",    "W",      "L",      "Shift+L", "Enter",  "Esc",     "Delete",  "S",     "C", "I",
        "Left", "Ctrl+A", "Ctrl+Z", "Ctrl+Y",  "Ctrl+G", "Shift+H", "Alt+U",   "Alt+S", "G", "Ctrl+Shift+C"};
    for (unsigned seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        EditDice dice(seed);
        Editor editor({}, {});
        for (int step = 0; step < 500; ++step) {
            // On a coarse grid, so that presses find nodes and shapes share edges.
            const Pointer pointer{glm::dvec2(dice.below(5), dice.below(5)) * 40.0 + 200.0,
                                  {dice.below(9) == 0, dice.below(7) == 0, dice.below(9) == 0}};
            const std::size_t choice = dice.below(10);
            if (choice < 3) {
                editor.key_down(*parse_shortcut(keys[dice.below(keys.size())]));
            } else if (!editor.dragging()) {
                editor.press(Button::left, pointer);
                if (choice == 3) editor.double_click(pointer);
                if (choice < 6) editor.release(Button::left, pointer);
            } else {
                choice < 6 ? editor.move(pointer) : editor.release(Button::left, pointer);
            }
            points_in(editor.overlay());
            EXPECT_FALSE(editor.hint().empty());
            std::ignore = editor.cursor();
        }
        editor.set_tool(ToolKind::place);
        const ItemTree& tree = editor.session.items();
        for (const Layer& layer : editor.session.document().layers) {
            for_each_inside(tree, layer.id, [&](ItemId item) {
                EXPECT_FALSE(tree[item].surface() && tree[item].surface()->draft);
            });
        }
        EXPECT_FALSE(editor.session.undo_label().empty());
        while (!editor.session.undo_label().empty()) editor.session.undo();
        EXPECT_EQ(tree.size(), 0);
    }
}

}  // namespace
}  // namespace scenery
