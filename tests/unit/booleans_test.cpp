#include "renderer/geometry/booleans.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <scenery/error.h>

#include <cmath>
#include <numbers>

#include "renderer/geometry/booleans/clipping.h"
#include "renderer/geometry/path_data.h"
#include "tests/support/random_outlines.h"

namespace scenery {
namespace {

using enum BooleanOp;

std::string combined_path(std::string_view first, BooleanOp op, std::string_view second) {
    return to_path_data(combined({parse_path_data(first)}, {parse_path_data(second)}, op));
}

std::string untangled_path(std::string_view path, FillRule rule = FillRule::nonzero) {
    return to_path_data(untangled({parse_path_data(path), rule}));
}

std::string lines_left(std::string_view lines, std::string_view eraser) {
    return to_path_data(lines_outside(parse_path_data(lines), {parse_path_data(eraser)}));
}

std::vector<Cubic> segments_of(const Outline& outline) {
    std::vector<Cubic> segments;
    for (const Contour& contour : outline.contours()) {
        for (std::size_t index = 0; index < contour.segment_count(); ++index)
            segments.push_back(contour.segment(index));
    }
    return segments;
}

constexpr std::string_view square_path = "M0 0 H10 V10 H0 Z";
constexpr std::string_view hill_path = "M0 60 C10 30.1 30 20.7 50 20.3 C70 20 90 30 100 60 V100 H0 Z";

TEST(Booleans, OverlappingSquares) {
    constexpr std::string_view other = "M5 5 H15 V15 H5 Z";
    EXPECT_EQ(combined_path(square_path, unite, other), "M0 0 H10 V5 H15 V15 H5 V10 H0 Z");
    EXPECT_EQ(combined_path(square_path, subtract, other), "M0 0 H10 V5 H5 V10 H0 Z");
    EXPECT_EQ(combined_path(square_path, intersect, other), "M10 10 H5 V5 H10 Z");
}

TEST(Booleans, SharedEdgesVanishAndCornersThatTouchStayApart) {
    EXPECT_EQ(combined_path(square_path, unite, "M10 0 H20 V10 H10 Z"), "M0 0 H20 V10 H0 Z");
    EXPECT_EQ(combined_path(square_path, subtract, "M10 2 H20 V8 H10 Z"), square_path);
    EXPECT_EQ(combined_path(square_path, intersect, "M10 0 H20 V10 H10 Z"), "");
    EXPECT_EQ(combined_path(square_path, unite, "M10 10 H20 V20 H10 Z"),
              "M0 0 H10 V10 H0 Z M10 10 H20 V20 H10 Z");
    EXPECT_EQ(combined_path(hill_path, unite, hill_path), hill_path);
    EXPECT_EQ(combined_path(hill_path, subtract, hill_path), "");
}

TEST(Booleans, HolesRunAnticlockwiseByEitherRule) {
    constexpr std::string_view nested = "M0 0 H10 V10 H0 Z M2 2 H8 V8 H2 Z";
    constexpr std::string_view holed = "M0 0 H10 V10 H0 Z M2 2 V8 H8 V2 Z";
    EXPECT_EQ(untangled_path(nested), square_path);
    EXPECT_EQ(untangled_path(nested, FillRule::evenodd), holed);
    EXPECT_EQ(combined_path(square_path, subtract, "M2 2 H8 V8 H2 Z"), holed);
    EXPECT_EQ(untangled_path("M0 0 V10 H10 V0"), square_path);
    EXPECT_EQ(untangled_path("M0 0 L10 10 V0 L0 10 Z"), "M0 0 L5 5 L0 10 Z M10 10 L5 5 L10 0 Z");
}

TEST(Booleans, WhatHasNoAreaIsNothing) {
    for (const std::string_view path :
         {"", "M5 5", "M5 5 Z", "M0 0 L20 20", "M0 5 H20 H3 Z", "M5 5 C9 9 9 9 5 5 Z",
          "M0 0 C5 9 9 9 9 0 C9 9 5 9 0 0 Z", "M0 0 H1e-300 V1e-300 Z"}) {
        SCOPED_TRACE(path);
        EXPECT_EQ(untangled_path(path), "");
        EXPECT_EQ(combined_path(square_path, subtract, path), square_path);
        EXPECT_EQ(combined_path(path, unite, square_path), square_path);
        EXPECT_EQ(combined_path(square_path, intersect, path), "");
    }
    const Outline flattened =
        parse_path_data(hill_path).transformed(Transform::of({0, 0}, 0, {0, 1}).inverse());
    EXPECT_TRUE(untangled({flattened}).empty());
    EXPECT_TRUE(swept_disc({0, 0}, {1, 1}, 0).empty());
}

TEST(Booleans, CurvesKeepTheirNumbersOrAreCutOnThemselves) {
    const Outline hill = parse_path_data(hill_path);
    const Outline disc = swept_disc({80, 30}, {80, 30}, 12);
    const Outline rest = combined({hill}, {disc}, subtract);
    EXPECT_THAT(segments_of(rest), testing::Contains(hill.contours()[0].segment(0)));
    EXPECT_LE(rest.node_count(), 10);
    for (const Cubic& segment : segments_of(rest)) {
        for (const double t : {0.0, 0.3, 0.6})
            EXPECT_TRUE(hill.nearest(segment.at(t), 1e-8) || disc.nearest(segment.at(t), 1e-8));
    }
}

TEST(Booleans, PiecesJoinUpIntoTheCurvesThatTheyWereCutFrom) {
    const Outline hill = parse_path_data(hill_path);
    for (unsigned seed = 0; seed < 50; ++seed) {
        const FilledOutline knife = RandomOutlines(seed).shape();
        const Outline whole =
            combined({combined({hill}, knife, subtract)}, {combined({hill}, knife, intersect)}, unite);
        EXPECT_EQ(whole.node_count(), hill.node_count()) << seed << ": " << to_path_data(whole);
    }
}

TEST(Booleans, RandomShapesAgreeWithTheirOperandsAtAnyPlaceAndSize) {
    for (const Transform& frame :
         {Transform{}, Transform::of({1e8, -1e8}, 10), Transform::of({0, 0}, 33, {1e-5, 1e-5}),
          Transform::of({0, 0}, 0, {-1e9, 1e9})}) {
        for (unsigned seed = 0; seed < 80; ++seed) {
            RandomOutlines dice(seed);
            const auto next_shape = [&] {
                const FilledOutline shape = dice.shape();
                return FilledOutline{shape.outline.transformed(frame), shape.rule};
            };
            FilledOutline first = next_shape();
            for (const BooleanOp op : {unite, subtract, unite, intersect}) {
                const FilledOutline second = next_shape();
                const Outline result = combined(first, second, op);
                for (int sample = 0; sample < 30; ++sample) {
                    ASSERT_FALSE(is_wrong_at(frame(dice.anywhere()), result, first, second, op,
                                             1e-4 * frame.axis_lengths().x))
                        << "seed " << seed;
                }
                first = {result};
            }
        }
    }
}

TEST(Booleans, ClipperGivesTheSameAreaAndKeepsWholeCurves) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        RandomOutlines dice(seed);
        const FilledOutline first = dice.shape();
        const FilledOutline second{untangled(dice.shape())};
        const auto op = static_cast<BooleanOp>(seed % 3);
        const Outline result = clipped_as_polygons({first.outline, second.outline}, {first.rule, op});
        for (int sample = 0; sample < 50; ++sample)
            ASSERT_FALSE(is_wrong_at(dice.anywhere(), result, first, second, op, 0.01)) << "seed " << seed;
    }
    const Outline hill = parse_path_data(hill_path);
    const Outline rest =
        clipped_as_polygons({hill, parse_path_data("M70 0 H80 V50 H70 Z")}, {.op = subtract});
    EXPECT_THAT(segments_of(rest), testing::Contains(hill.contours()[0].segment(0)));
    EXPECT_EQ(combined({rest}, {parse_path_data("M0 90 H10 V95 Z")}, unite), rest);
}

TEST(Booleans, AStrokeOfManyMovesHasTheNodesOfItsTurns) {
    Outline wall = rectangle_outline({{-500, -500}, {500, 500}});
    const Transform turned = Transform::of({0.3, 0.7}, 27);
    const auto place = [](int step) { return glm::dvec2(std::min(step, 100) * 1.5, std::abs(step - 100)); };
    for (int step = 0; step < 200; ++step)
        wall =
            combined({wall}, {untangled_in(turned, swept_disc(place(step), place(step + 1), 10))}, subtract);
    EXPECT_EQ(wall.contours().size(), 2);
    EXPECT_LE(wall.node_count(), 20);
}

TEST(Booleans, ADabOnALongCoastChangesOnlyWhatIsNear) {
    Contour coast{.closed = true};
    for (int step = 0; step < 2000; ++step) {
        const double angle = step * std::numbers::pi / 1000;
        coast.nodes.push_back({glm::dvec2(std::cos(angle), std::sin(angle)) * (1000.0 + step % 3)});
    }
    const FilledOutline island{untangled({Outline({coast})})};
    EXPECT_EQ(island.outline.contours().front(), coast);
    RandomOutlines dice(1);
    for (const glm::dvec2 center :
         {glm::dvec2(1000, 0), glm::dvec2(-707, 707), glm::dvec2(0, 0), glm::dvec2(900, 900)}) {
        const FilledOutline dab{swept_disc(center, center, 20)};
        for (const BooleanOp op : {unite, subtract, intersect}) {
            const Outline result = combined(island, dab, op);
            EXPECT_EQ(result.node_count() > 1980, op != intersect);
            for (int sample = 0; sample < 50; ++sample)
                ASSERT_FALSE(is_wrong_at(center + dice.anywhere() - 50.0, result, island, dab, op, 1e-4));
        }
    }
}

TEST(Booleans, ATanglePastCountingIsRefused) {
    RandomOutlines dice(1);
    Contour scribble;
    for (int step = 0; step < 5000; ++step) scribble.nodes.push_back({dice.anywhere()});
    EXPECT_THROW(std::ignore = combined({Outline({scribble})}, {}, unite), Error);
}

TEST(Booleans, LinesLoseWhatIsUnderTheEraser) {
    constexpr std::string_view eraser = "M4 -2 H6 V2 H4 Z";
    EXPECT_EQ(lines_left("M0 0 H10 V10", eraser), "M0 0 H4 M6 0 H10 V10");
    EXPECT_EQ(lines_left(square_path, eraser), "M6 0 H10 V10 H0 V0 H4");
    EXPECT_EQ(lines_left(square_path, "M-1 -1 H1 V1 H-1 Z"), "M1 0 H10 V10 H0 V1");
    EXPECT_EQ(lines_left(square_path, "M2 0 H8 V8 H2 Z"), square_path);
    EXPECT_EQ(lines_left("M5 0 M5 1 H5.5 M9 9", eraser), "M9 9");
    EXPECT_EQ(lines_left("M0 0 C0 8 8 8 8 0", "M4 -1 H9 V9 H4 Z"), "M0 0 C0 4 2 6 4 6");
}

}  // namespace
}  // namespace scenery
