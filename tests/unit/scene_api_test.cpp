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
    EXPECT_THAT([&] { scene.add_surface(0, wall); }, refused("has this id"));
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
    EXPECT_EQ(count_surfaces(SceneAccess::document(scene)), 1U);
}

TEST(Shots, EaseTheCentreAndInterpolateTheZoomLogarithmically) {
    const std::vector<Shot> shots{{1, {{0, 0}, 1}}, {5, {{160, 0}, 16}}};
    EXPECT_EQ(camera_at(shots, 0), shots[0].camera);
    EXPECT_EQ(camera_at(shots, 2).value().center.x, 25);
    EXPECT_EQ(camera_at(shots, 3), (Camera{{80, 0}, 4}));
    EXPECT_EQ(camera_at(shots, 9), shots[1].camera);
}

TEST(SurfacesLayer, FindsByPlaceJustWhatAWalkWould) {
    std::mt19937 random(3);
    const auto any_rect = [&] {
        std::uniform_real_distribution place(-1e5, 1e5);
        std::uniform_real_distribution octave(-2.0, 14.0);
        return Rect::at({place(random), place(random)},
                        {std::exp2(octave(random)), std::exp2(octave(random))});
    };
    SurfacesLayer layer;
    for (int i = 0; i < 3000; ++i) {
        const Rect rect = any_rect();
        layer.put({{.id = std::to_string(random() % 2000),
                    .position = to_vec2(rect.min),
                    .size = to_vec2(rect.size()),
                    .rotation = 7.0 * i},
                   layer.order_on_top()});
    }
    std::size_t found = 0;
    for (int i = 0; i < 100; ++i) {
        const Rect area = any_rect();
        std::vector<SurfacesLayer::Slot> walked;
        std::ranges::copy_if(layer.in_order(), std::back_inserter(walked),
                             [&](auto slot) { return bounds_of(layer[slot]).overlaps(area); });
        ASSERT_EQ(layer.overlapping(area), walked);
        found += walked.size();
    }
    EXPECT_GT(found, 50U);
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
