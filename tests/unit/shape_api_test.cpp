#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <scenery/scene.h>

#include <cmath>

#include "tests/support/scratch_folder.h"

namespace scenery {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

auto throws_with(const char* cause) {
    return testing::ThrowsMessage<Error>(testing::HasSubstr(cause));
}

ItemId add_box(Scene& scene, const std::string& id, Vec2 position, Vec2 size,
               const SurfaceShape& shape = {}) {
    return scene.add_shape(0, {.id = id, .finish = "brick", .position = position, .size = size}, shape);
}

std::string path_of(const Scene& scene, ItemId surface) {
    return scene.shape(surface).path.value_or("no path");
}

const SurfaceShape decorated_hill{
    .path = "M0 60 C30 0 70 0 100 60 Z",
    .fill_rule = FillRule::evenodd,
    .gradient = Gradient{GradientType::radial, {1, 2}, {3, 4}, {{0, {1, 2, 3, 255}}, {1, {4, 5, 6, 7}}}},
    .pattern_scale = 2,
    .pattern_rotation = 15,
    .trims = {{"grass", Color{9, 8, 7, 255}, 4, TrimAlign::inside, FacingRange{-60, 50}, false,
               TrimJoin::round, TrimCap::square, 0.5}}};

TEST(ShapeApi, AShapeReadsBackAndSurvivesASave) {
    Scene scene;
    scene.add_shape(0, {.id = "hill", .finish = "paint"}, decorated_hill);
    scene.add_shape(0, {.id = "ring", .finish = "none", .size = {4, 2}}, {.shape = BoxShape::ellipse});
    scene.set_antialias(false);
    const ScratchFolder folder;
    scene.save(folder / "shapes.scene");

    const Scene again = Scene::load(folder / "shapes.scene");
    EXPECT_EQ(again.shape(again.find_item("hill").value()), decorated_hill);
    EXPECT_EQ(again.find_surface("hill").value().size, (Vec2{100, 45}));
    EXPECT_EQ(again.shape(again.find_item("ring").value()).shape, BoxShape::ellipse);
    EXPECT_EQ(again.find_surface("ring").value().finish, "none");
    EXPECT_FALSE(again.antialias());
    EXPECT_TRUE(Scene().antialias());
}

TEST(ShapeApi, SettingASurfaceKeepsItsShapeAndSettingAShapeKeepsTheSurface) {
    Scene scene;
    const ItemId hill = scene.add_shape(0, {.id = "hill", .finish = "paint"}, decorated_hill);
    auto [id, finish, tint, kind, position, size, rotation, motif, cut] = scene.find_surface("hill").value();
    scene.set_surface({id, "wood", tint, kind, {5, 5}, size, rotation, motif, cut});
    EXPECT_EQ(scene.shape(hill), decorated_hill);
    scene.set_shape(hill, {.radius = 3});
    EXPECT_EQ(scene.find_surface("hill"),
              (Surface{.id = "hill", .finish = "wood", .position = {5, 5}, .size = size}));
    EXPECT_EQ(scene.shape(hill), SurfaceShape{.radius = 3});
}

TEST(ShapeApi, BadArgumentsThrowAndChangeNothing) {
    Scene scene;
    const ItemId wall = add_box(scene, "wall", {}, {10, 10});
    const ItemId house = scene.group(std::array{wall}, "house");
    EXPECT_THAT([&] { scene.set_shape(wall, {.path = "M0 0 L1 x"}); },
                throws_with("surface \"wall\": bad path data at character 9"));
    EXPECT_THAT([&] { scene.erase_path("M0 0 Q"); }, throws_with("at character 7"));
    EXPECT_THAT([&] { scene.set_shape(wall, {.trims = {{.finish = "oak", .width = 1}}}); },
                throws_with("oak"));
    EXPECT_THAT([&] { scene.set_shape(wall, {.trims = {{.finish = "wood"}}}); },
                throws_with("width above 0"));
    EXPECT_THAT([&] { scene.set_shape(house, {}); }, throws_with("only a surface"));
    EXPECT_THAT([&] { scene.set_surface({.id = "wall", .size = {1, 1}}); }, throws_with("finish"));
    EXPECT_THAT([&] { scene.erase_brush(std::array{Vec2{NAN, 0}}, 5); }, throws_with("finite"));
    EXPECT_THAT([&] { scene.combine(std::array{wall}, BooleanOp::unite); }, throws_with("two or more"));
    EXPECT_THAT([&] { scene.combine(std::array{wall, wall}, BooleanOp::unite); }, throws_with("twice"));
    EXPECT_THAT([&] { scene.combine(std::array{wall, house}, BooleanOp::unite); }, throws_with("holds it"));
    EXPECT_EQ(scene.shape(wall), SurfaceShape());
}

TEST(ShapeApi, HitsGoByTheOutlineAndTheTrims) {
    Scene scene;
    const ItemId pond = add_box(scene, "pond", {}, {100, 100}, {.shape = BoxShape::ellipse});
    const ItemId road = scene.add_shape(0, {.finish = "none"},
                                        {.path = "M0 50 H100", .trims = {{.finish = "wood", .width = 10}}});
    EXPECT_THAT(scene.surfaces_at({50, 54}), ElementsAre(road, pond));
    EXPECT_THAT(scene.surfaces_at({50, 56}), ElementsAre(pond));
    EXPECT_THAT(scene.surfaces_at({12, 12}), IsEmpty());
    EXPECT_THAT(scene.surfaces_at({12, 12}, 5), ElementsAre(pond));
}

TEST(ShapeApi, ATurnedSquareIsCutExactly) {
    Scene scene;
    const ItemId square = scene.add_shape(
        0, {.finish = "brick", .position = {0, -200}, .size = {283, 283}, .rotation = 45}, {});
    scene.erase({-250, 0, 500, 250});
    EXPECT_THAT(scene.items(0), ElementsAre(square));
    EXPECT_EQ(path_of(scene, square), "M0 0 H282.842712475 L0 282.842712475 Z");
}

TEST(ShapeApi, AQuarterTurnStillLeavesRectanglesWithTheirGradientInPlace) {
    Scene scene;
    const Gradient fade{.from = {0, 0}, .to = {100, 0}, .stops = {{}}};
    const ItemId sky = scene.add_shape(0, {.id = "sky", .finish = "paint", .size = {100, 50}, .rotation = 90},
                                       {.gradient = fade});
    scene.erase({-60, -10, 70, 40});
    EXPECT_EQ(scene.find_surface("sky").value().size, (Vec2{70, 50}));
    EXPECT_EQ(scene.item(sky).position, (Vec2{0, 30}));
    EXPECT_EQ(scene.shape(sky),
              (SurfaceShape{.gradient = Gradient{.from = {-30, 0}, .to = {70, 0}, .stops = {{}}}}));
}

TEST(ShapeApi, ATrimmedRectangleBecomesOnePath) {
    Scene scene;
    const ItemId lawn =
        add_box(scene, "lawn", {10, 10}, {30, 30}, {.trims = {{.finish = "grass", .width = 2}}});
    scene.erase({20, 20, 10, 10});
    EXPECT_THAT(scene.items(0), ElementsAre(lawn));
    EXPECT_EQ(path_of(scene, lawn), "M0 0 H30 V30 H0 Z M10 10 V20 H20 V10 Z");
}

TEST(ShapeApi, WhatIsMissedOrLeftOutStaysAndWhatIsCoveredGoes) {
    Scene scene;
    const SurfaceShape round{.shape = BoxShape::ellipse};
    const ItemId pond = add_box(scene, "pond", {}, {100, 100}, round);
    const ItemId pebble = add_box(scene, "pebble", {2, 2}, {4, 4});
    const ItemId twin = add_box(scene, "twin", {2, 2}, {4, 4});
    const ItemId heap = scene.group(std::array{pebble});
    const std::array stroke{Vec2{0, 0}, Vec2{4, 4}, Vec2{5, 4}};
    scene.erase_brush(stroke, 8, {.only = std::vector<ItemId>()});
    EXPECT_TRUE(scene.contains(pebble));
    scene.erase_brush(stroke, 8, {.only = std::vector{pond, heap}});
    EXPECT_EQ(scene.shape(pond), round);
    EXPECT_FALSE(scene.contains(pebble));
    EXPECT_EQ(scene.shape(twin), SurfaceShape());
}

TEST(ShapeApi, TrimsAloneAreCutAsLinesUnlessTheyNeedAnInside) {
    Scene scene;
    const auto add_frame = [&](TrimAlign align) {
        return scene.add_shape(0, {.finish = "none", .size = {10, 10}},
                               {.trims = {{.finish = "wood", .width = 1, .align = align}}});
    };
    const ItemId fence = add_frame(TrimAlign::center);
    const ItemId frame = add_frame(TrimAlign::inside);
    scene.erase_path("M4 4 H6 V6 H4 Z");
    EXPECT_EQ(path_of(scene, frame), "no path");
    scene.erase_box({4, -2, 2, 4});
    EXPECT_EQ(path_of(scene, fence), "M6 0 H10 V10 H0 V0 H4");
    EXPECT_EQ(path_of(scene, frame), "M0 0 H4 V2 H6 V0 H10 V10 H0 Z");
}

TEST(ShapeApi, CombiningKeepsTheFirstInItsOwnFrame) {
    Scene scene;
    scene.insert_layer(1);
    const ItemId wall = add_box(scene, "wall", {100, 0}, {30, 20});
    const ItemId door = scene.add_shape(1, {.finish = "wood", .size = {5, 5}}, {});
    const ItemId mirror = scene.group(std::array{door});
    scene.set_item(mirror, {.id = "mirror", .position = {120, 10}, .scale = {-2, 2}});
    EXPECT_EQ(scene.combine(std::array{wall, mirror}, BooleanOp::subtract), wall);
    EXPECT_EQ(path_of(scene, wall), "M0 0 H30 V20 H20 V10 H10 V20 H0 Z");
    EXPECT_EQ(scene.item(wall).position, (Vec2{100, 0}));
    EXPECT_THAT(scene.items(1), IsEmpty());

    const ItemId apart = add_box(scene, "apart", {}, {5, 5});
    EXPECT_EQ(scene.combine(std::array{wall, apart}, BooleanOp::intersect), std::nullopt);
    EXPECT_THAT(scene.items(0), IsEmpty());
}

TEST(ShapeApi, AGroupThatComesFirstBecomesOneSurfaceUnderItsId) {
    Scene scene;
    const ItemId left = add_box(scene, "left", {0, 0}, {10, 10});
    const ItemId right = add_box(scene, "right", {10, 0}, {10, 10});
    const ItemId row = scene.group(std::array{scene.group(std::array{left}), right}, "row");
    const ItemId band = add_box(scene, "band", {5, 5}, {50, 50});
    EXPECT_EQ(scene.combine(std::array{row, band}, BooleanOp::intersect), left);
    EXPECT_THAT(scene.items(0), ElementsAre(left));
    EXPECT_EQ(scene.item(left).id, "row");
    EXPECT_EQ(scene.bounds(left), (Box{5, 5, 15, 5}));
}

TEST(ShapeApi, PaintMergesOnlyWithItsLikeThatItOverlaps) {
    Scene scene;
    const auto paint = [&](const char* finish, Vec2 from, Vec2 to) {
        return scene.paint_brush(0, std::array{from, to}, 5, {.finish = finish}).value();
    };
    const ItemId left = paint("grass", {0, 0}, {20, 20});
    const ItemId beside = paint("grass", {20, 0}, {20, 0});
    const ItemId right = paint("grass", {50, 20}, {60, 20});
    const ItemId plank = paint("wood", {20, 20}, {50, 20});
    EXPECT_THAT(scene.items(0), ElementsAre(left, beside, right, plank));
    EXPECT_EQ(paint("Grass", {20, 20}, {50, 20}), right);
    EXPECT_THAT(scene.items(0), ElementsAre(beside, right, plank));
    EXPECT_THAT(scene.surfaces_at({0, 0}), ElementsAre(right));
}

TEST(ShapeApi, TheManualsExampleDigsAShaft) {
    Scene scene;
    const scenery::Trim grass{.finish = "grass", .width = 40, .facing = scenery::FacingRange{-60, 60}};
    const scenery::ItemId hill = scene.add_shape(
        0, {.finish = "concrete"}, {.path = "M0 600 C300 380 700 380 1000 600 V900 H0 Z", .trims = {grass}});
    scene.erase_brush(std::array{scenery::Vec2{500, 400}, scenery::Vec2{520, 700}}, 60,
                      {.only = std::vector{hill}});
    const bool is_dug = scene.surfaces_at({510, 550}).empty();
    EXPECT_TRUE(is_dug);
    EXPECT_THAT(scene.surfaces_at({300, 550}), ElementsAre(hill));
}

TEST(ShapeApi, ConvertingMakesPathsInsideGroups) {
    Scene scene;
    const ItemId wall = add_box(scene, "wall", {7, 7}, {3, 2});
    scene.convert_to_path(std::array{scene.group(std::array{wall})});
    EXPECT_EQ(path_of(scene, wall), "M0 0 H3 V2 H0 Z");
}

}  // namespace
}  // namespace scenery
