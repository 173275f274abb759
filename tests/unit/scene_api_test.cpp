#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <scenery/scene.h>

#include <cmath>
#include <random>

#include "renderer/plan/coverage.h"
#include "renderer/scene/scene_access.h"

namespace scenery {
namespace {

TEST(SceneApi, AddsChangesErasesAndRemovesSurfaces) {
    Scene scene;
    const std::string id = scene.add_surface(0, {.finish = "BRICK", .size = {100, 50}});
    Surface wall = scene.find_surface(id).value();
    EXPECT_EQ(wall.finish, "brick");
    wall.position = {10, 0};
    scene.set_surface(wall);
    scene.erase({60, -10, 100, 100});
    EXPECT_EQ(scene.find_surface(id).value().size, (Vec2{50, 50}));
    scene.remove_surface(id);
    EXPECT_EQ(scene.find_surface(id), std::nullopt);
}

TEST(SceneApi, BadArgumentsThrowAndChangeNothing) {
    Scene scene;
    const Surface wall{.id = "wall", .finish = "wood", .size = {1, 1}};
    scene.add_surface(0, wall);
    const auto refused = [](const char* cause) {
        return testing::ThrowsMessage<Error>(testing::HasSubstr(cause));
    };
    EXPECT_THAT([&] { scene.add_surface(0, wall); }, refused("has the id \"wall\""));
    EXPECT_THAT([&] { scene.add_surface(1, {.finish = "wood", .size = {1, 1}}); }, refused("layer 1"));
    EXPECT_THAT([&] { scene.add_surface(0, {.finish = "oak", .size = {1, 1}}); }, refused("brick, wood"));
    EXPECT_THAT([&] { scene.set_surface({.id = "wall", .finish = "wood"}); }, refused("above 0"));
    EXPECT_THAT(
        [&] {
            scene.set_surface({.id = "wall", .finish = "wood", .size = {NAN, 1}});
        },
        refused("finite"));
    EXPECT_THAT([&] { scene.remove_surface("door"); }, refused("door"));
    EXPECT_EQ(scene.find_surface("wall"), wall);
    EXPECT_EQ(scene.items(0).size(), 1U);
}

TEST(Shots, EaseTheCentreAndInterpolateTheZoomLogarithmically) {
    const std::vector<Shot> shots{{1, {{0, 0}, 1}}, {5, {{160, 0}, 16}}};
    EXPECT_EQ(camera_at(shots, 0), shots[0].camera);
    EXPECT_EQ(camera_at(shots, 2).value().center.x, 25);
    EXPECT_EQ(camera_at(shots, 3), (Camera{{80, 0}, 4}));
    EXPECT_EQ(camera_at(shots, 9), shots[1].camera);
}

TEST(SceneApi, AGameCanGroupArrangeAndLabelItems) {
    Scene scene;
    scene.insert_layer(1, {.name = "front", .properties = {{"music", "calm"}}});
    for (const double x : {0, 30, 100})
        scene.add_surface(0, {.finish = "brick", .position = {x, x}, .size = {10, 10}});
    const std::vector<ItemId> walls = scene.items(0);
    scene.align(walls, Axis::y, Edge::end);
    scene.distribute(walls, Axis::x);
    EXPECT_EQ(scene.bounds(walls[1]), (Box{50, 100, 10, 10}));

    const ItemId house = scene.group(walls, "house");
    ItemSettings settings = scene.item(house);
    settings.scale = {2, 2};
    settings.properties = {{"hp", 3.0}, {"open", true}, {"owner", "true"}};
    scene.set_item(house, settings);
    scene.move_to_layer(std::array{house}, 1);
    scene.flip(std::array{house}, Axis::x);
    EXPECT_EQ(scene.item(house).properties, settings.properties);
    EXPECT_EQ(scene.bounds(walls[0]), (Box{200, 200, 20, 20}));
    EXPECT_EQ(scene.group_of(walls[0]), house);
    EXPECT_EQ(scene.layer(scene.layer_of(walls[0])).properties.at("music"), PropertyValue("calm"));

    const ItemId copy = scene.duplicate(std::array{house}, {0, 50}).at(0);
    EXPECT_EQ(scene.bounds(copy), (Box{0, 250, 220, 20}));
    EXPECT_EQ(scene.ungroup(house), walls);
    EXPECT_EQ(scene.bounds(walls[0]), (Box{200, 200, 20, 20}));
    EXPECT_FALSE(scene.contains(house));
    EXPECT_THROW(std::ignore = scene.item(house), Error);
    scene.remove_layer(1);
    EXPECT_FALSE(scene.contains(copy));
}

TEST(SceneApi, ACallThatFailsHalfWayChangesNothing) {
    Scene scene;
    scene.add_surface(0, {.id = "near", .finish = "brick", .size = {10, 10}});
    scene.add_surface(0, {.id = "far", .finish = "brick", .position = {9e11, 0}, .size = {10, 10}});
    const ItemId group = scene.group(scene.items(0));
    ItemSettings settings = scene.item(group);
    settings.scale = {2, 2};
    scene.set_item(group, settings);
    const Document before = SceneAccess::document(scene);
    EXPECT_THROW(scene.ungroup(group), Error);
    EXPECT_THROW(scene.move_into(std::array{group}, group), Error);
    EXPECT_TRUE(SceneAccess::document(scene) == before);
    EXPECT_EQ(scene.group_of(*scene.find_item("near")), group);
}

TEST(Coverage, GivesTheBoundsOfTheOpenPixels) {
    std::mt19937 random(5);
    const auto any_box = [&] {
        const auto point = [&] { return glm::ivec2(random() % 151, random() % 21); };
        return IntRect::between(point(), point());
    };
    for (int round = 0; round < 100; ++round) {
        Coverage coverage({150, 20});
        const std::array covered{any_box(), any_box(), any_box(), any_box()};
        for (const IntRect& box : covered) coverage.cover(box);
        const IntRect asked = any_box();
        std::optional<IntRect> open;
        for (int y = asked.min.y; y < asked.max.y; ++y) {
            for (int x = asked.min.x; x < asked.max.x; ++x) {
                const IntRect pixel = IntRect::at({x, y}, {1, 1});
                if (std::ranges::none_of(covered, [&](const IntRect& box) { return box.contains(pixel); }))
                    open = open.value_or(pixel).united(pixel);
            }
        }
        ASSERT_EQ(coverage.open_part(asked), open.value_or(IntRect{})) << "round " << round;
    }
}

}  // namespace
}  // namespace scenery
