#include "renderer/geometry/path_data.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <scenery/error.h>

#include "renderer/geometry/limits.h"
#include "tests/support/random_outlines.h"

namespace scenery {
namespace {

std::string respelled(std::string_view path) {
    return to_path_data(parse_path_data(path));
}

std::string path_refusal(std::string_view path) {
    try {
        return "read as " + respelled(path);
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(PathData, ReadsEveryCommandAbsoluteAndRelative) {
    const std::vector<std::array<std::string_view, 3>> cases{
        {"M1 2 L4 6 H9 V0 Z", "m1 2 l3 4 h5 v-6 z", "M1 2 L4 6 H9 V0 Z"},
        {"M1 1 4 5 7 1", "m1 1 3 4 3 -4", "M1 1 L4 5 L7 1"},
        {"M1 1 C2 3 4 3 5 1 S8 0 9 1", "m1 1 c1 2 3 2 4 0 s3 -1 4 0", "M1 1 C2 3 4 3 5 1 C6 -1 8 0 9 1"},
        {"M0 3 Q3 6 6 3 T12 3", "m0 3 q3 3 6 0 t6 0", "M0 3 C2 5 4 5 6 3 C8 1 10 1 12 3"},
        // With no curve of its kind before it, there is no handle to mirror.
        {"M0 0 H3 S5 2 6 0", "m0 0 h3 s2 2 3 0", "M0 0 H3 C3 0 5 2 6 0"},
        {"M0 0 Q3 3 6 0 S8 2 9 0", "m0 0 q3 3 6 0 s2 2 3 0", "M0 0 C2 2 4 2 6 0 C6 0 8 2 9 0"},
        // After Z, the pen is at the contour's start.
        {"M5 5 H9 V9 Z L1 2", "m5 5 h4 v4 z l-4 -3", "M5 5 H9 V9 Z M5 5 L1 2"},
        {"M5 5 H9 V9 Z M6 6 H7", "m5 5 h4 v4 z m1 1 h1", "M5 5 H9 V9 Z M6 6 H7"},
        {"M1 1 A0 5 0 0 1 4 5", "m1 1 a0 5 0 0 1 3 4", "M1 1 L4 5"},
        {"M1 1 A5 5 0 1 1 1 1", "m1 1 a5 5 0 1 1 0 0", "M1 1"}};
    for (const auto& [absolute, relative, expected] : cases) {
        EXPECT_EQ(respelled(absolute), expected);
        EXPECT_EQ(respelled(relative), expected);
    }
}

TEST(PathData, ReadsCompactNumbersAndArcFlags) {
    EXPECT_EQ(respelled("M.5.25-1-2L+1e1,2.E-1\n\t3.,4"), "M0.5 0.25 L-1 -2 L10 0.2 L3 4");
    EXPECT_EQ(parse_path_data("M0 0a5 5 0 1110 0 5 5 0 01.5.5"),
              parse_path_data("M0 0 a5 5 0 1 1 10 0 a5 5 0 0 1 0.5 0.5"));
    EXPECT_EQ(respelled("m0.1 0 l0.2 0"), "M0.1 0 H0.3");
    EXPECT_TRUE(parse_path_data(" ").empty());
}

TEST(PathData, AnArcsFlagsChooseAmongItsFourWays) {
    const auto height_range = [](std::string_view flags) {
        const Rect bounds = parse_path_data("M0 0 A50 50 0 " + std::string(flags) + " 60 0").bounds();
        return std::pair(std::round(bounds.min.y * 100) / 100, std::round(bounds.max.y * 100) / 100);
    };
    EXPECT_EQ(height_range("0 1"), std::pair(-10.0, 0.0));
    EXPECT_EQ(height_range("1 1"), std::pair(-90.0, 0.0));
    EXPECT_EQ(height_range("0 0"), std::pair(0.0, 10.0));
    EXPECT_EQ(height_range("1 0"), std::pair(0.0, 90.0));
    // Radii that are too short grow in proportion, and the rotation swaps them.
    EXPECT_NEAR(parse_path_data("M0 0 A2 1 0 0 0 60 0").bounds().max.y, 15, arc_tolerance);
    EXPECT_NEAR(parse_path_data("M0 0 A2 1 90 0 0 60 0").bounds().max.y, 60, arc_tolerance);
}

TEST(PathData, ALargeArcStaysOnItsCircle) {
    const Outline arc = parse_path_data("M5000 0 A5000 5000 0 1 1 0 -5000");
    const Contour& contour = arc.contours().front();
    for (std::size_t index = 0; index < contour.segment_count(); ++index)
        EXPECT_NEAR(glm::length(contour.segment(index).at(0.2)), 5000, arc_tolerance);
}

TEST(PathData, AFaultGivesItsCharacter) {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {" L1 2", "at character 2: expected M"},
        {"M0 0 X1", "at character 6: expected a command"},
        {"M0 0 L1", "at character 8: expected a number for L, found the end"},
        {"M0 0 Z 1 1", "at character 8: expected a command"},
        {"M0 0 L- 1", "at character 7: expected a number"},
        {"M0 0 L+-1 1", "at character 7: expected a number"},
        {"M0 0 Lnan 1", "at character 7: expected a number"},
        {"M0 0 L-inf 1", "at character 7: expected a number"},
        {"M0 0 H1e13", "at character 7: expected a number within the limit"},
        {"M0 0 H1e999", "at character 7: expected a number within the limit"},
        {"M0 0 A1 1 0 2 0 5 5", "at character 13: expected an arc's flag"}};
    for (const auto& [path, start] : cases)
        EXPECT_THAT(path_refusal(path), testing::StartsWith(std::string(start)));
}

TEST(PathData, StopsAtTheLimitOfPoints) {
    std::string path = "M0 0H";
    for (std::size_t point = 0; point <= max_path_points; ++point) path += "1 ";
    EXPECT_THAT(path_refusal(path), testing::HasSubstr("limited to 1000000 points"));
}

TEST(PathData, WhatIsWrittenReadsBackExactly) {
    for (unsigned seed = 0; seed < 500; ++seed) {
        const Outline outline =
            RandomOutlines(seed).shape().outline.transformed(Transform::of({1e8, -0.1}, seed % 2 * 20));
        EXPECT_EQ(parse_path_data(to_path_data(outline)), outline) << to_path_data(outline);
    }
}

}  // namespace
}  // namespace scenery
