#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <scenery/scene.h>

#include "app/editor/commands/prefab_commands.h"
#include "renderer/operations/prefabs.h"
#include "renderer/scene/prefab_art.h"

namespace scenery {
namespace {

Scene scene_with_a_finish() {
    Scene scene;
    scene.add_surface(0, {.id = "tile", .finish = "paint", .size = {40, 20}});
    scene.remove(std::array{scene.make_prefab(scene.items(0), "tile")});
    scene.add_finish("tiles", "tile");
    return scene;
}

TEST(NestingApi, AClipLimitsAGroupsBoundsAndHits) {
    Scene scene;
    scene.add_surface(0, {.finish = "brick", .size = {100, 100}});
    const ItemId group = scene.group(scene.items(0));
    scene.set_group_settings(group, {.clip = "M50 50 L200 50 L50 80 Z", .isolate = true});
    EXPECT_TRUE(scene.group_settings(group).isolate);
    EXPECT_THAT(scene.group_settings(group).clip, testing::Optional(testing::StartsWith("M50 50")));
    EXPECT_EQ(scene.bounds(group), (Box{50, 50, 50, 30}));
    EXPECT_EQ(scene.surfaces_at({60, 60}).size(), 1);
    EXPECT_TRUE(scene.surfaces_at({95, 78}).empty());
    EXPECT_THROW(scene.set_group_settings(group, {.clip = "M0 0 Q"}), Error);
    EXPECT_THROW(std::ignore = scene.group_settings(scene.items(group).front()), Error);

    scene.set_group_settings(group, {.clip = ""});
    EXPECT_EQ(scene.bounds(group), std::nullopt);
    scene.set_group_settings(group, {});
    EXPECT_EQ(scene.ungroup(group).size(), 1);
}

TEST(NestingApi, ABadFinishIsRefusedAndChangesNothing) {
    Scene scene = scene_with_a_finish();
    EXPECT_THROW(scene.add_finish("Tiles", "tile"), Error);
    EXPECT_THROW(scene.add_finish("more", "no such prefab"), Error);
    EXPECT_THROW(scene.add_finish("more", "tile", Vec2{0, 10}), Error);
    EXPECT_THROW(scene.add_finish("more", "tile", Vec2{0.001, 0.001}), Error);
    EXPECT_THROW(scene.add_surface(0, {.finish = "more", .size = {9, 9}}), Error);
    EXPECT_EQ(find_finish(SceneAccess::document(scene), "tiles")->period, glm::dvec2(40, 20));
}

TEST(NestingApi, AFinishFollowsItsPrefabsNameAndKeepsItFromBeingDeleted) {
    Session session(scene_with_a_finish(), {});
    const std::uint64_t hash = find_finish(session.document(), "tiles")->content_hash();
    session.run("Rename", [&] { rename_prefab(session, "tile", "slate"); });
    EXPECT_EQ(session.document().settings.finishes.front().prefab, "slate");
    EXPECT_EQ(find_finish(session.document(), "tiles")->content_hash(), hash);
    EXPECT_THAT([&] { delete_prefab(session, "slate"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr(R"(the finish "tiles" is made of)")));
}

TEST(NestingApi, LookingAtAFinishLeavesTheSceneUnedited) {
    Session session(scene_with_a_finish(), {});
    const ItemId sample = edit_finish_at_a_sample(session, "tiles");
    EXPECT_EQ(find_open_finish(session.document())->instance, sample);
    remove_finish_sample(session, sample);
    EXPECT_FALSE(session.edited());
    EXPECT_EQ(session.items().size(), 0);
}

}  // namespace
}  // namespace scenery
