#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "app/editor/commands/layer_commands.h"
#include "app/editor/commands/pose_commands.h"
#include "app/editor/timeline_rows.h"
#include "tests/support/editing.h"
#include "tests/support/editor_test.h"

namespace scenery {
namespace {

/// Some of its keys repeat the value before, and so hold it.
Track random_track(EditDice& dice, double reach) {
    Track track;
    for (double time = 0; track.size() < 6;) {
        const bool holds = !track.empty() && dice.below(4) == 0;
        track.push_back({time, holds ? track.back().value : KeyValue(dice.point(-reach, reach), 0, 0)});
        time += dice.between(0.1, 3);
    }
    return track;
}

glm::dvec2 position_at(const Animation& animation, double time) {
    return animation.pose_at(time, {}).placement.position;
}

double jump_in_velocity(const Animation& animation, double time) {
    constexpr double instant = 1e-7;
    const glm::dvec2 here = position_at(animation, time);
    return glm::distance(position_at(animation, time + instant) - here,
                         here - position_at(animation, time - instant)) /
           instant;
}

TEST(Keyframes, SmoothMotionHasNoJumpInVelocityAndNeverOvershoots) {
    EditDice dice(1);
    for (int round = 0; round < 200; ++round) {
        Animation animation{.tracks = {random_track(dice, 100)}, .loop = round % 2 == 0};
        Track& track = animation[Channel::position];
        if (animation.loop) track.back().value = track.front().value;
        for (std::size_t index = 1; index < track.size(); ++index) {
            ASSERT_LT(jump_in_velocity(animation, track[index].time), 0.1) << round;
            const Rect between = Rect::between(track[index - 1].value, track[index].value).grown(1e-9);
            const double time = dice.between(track[index - 1].time, track[index].time);
            ASSERT_TRUE(between.contains(position_at(animation, time))) << round;
        }
    }
}

TEST(Keyframes, SmoothMotionDoesNotHaltAtAKeyThatItPassesAndTakesUpItsNeighboursSpeed) {
    for (const Ease before : {Ease::smooth, Ease::linear, Ease::in}) {
        const Animation animation{
            .tracks = {Track{{0, {0, 0, 0, 0}, before}, {1, {100, 0, 0, 0}}, {2, {110, 0, 0, 0}}}}};
        EXPECT_GT(position_at(animation, 1.001).x, 100.01);
        EXPECT_LT(jump_in_velocity(animation, 1), 0.1);
        for (int step = 0; step <= 100; ++step) ASSERT_LE(position_at(animation, 1 + step / 100.0).x, 110);
    }
}

TEST(Keyframes, ALoopedTurnIsSteady) {
    Animation wheel{.loop = true};
    wheel[Channel::rotation] = {{0, KeyValue(0)}, {2, {360, 0, 0, 0}}};
    EXPECT_NEAR(wheel.pose_at(4.5, {}).placement.rotation, 90, 1e-9);
}

TEST(Keyframes, TheSweepHoldsAnItemAtAllTimes) {
    EditDice dice(2);
    for (int round = 0; round < 200; ++round) {
        const Animation animation{
            .tracks = {random_track(dice, 20), random_track(dice, round), random_track(dice, 3)}};
        const Placement own{.skew = dice.between(-40, 40)};
        const Rect box = dice.rect();
        const Rect sweep = animation.sweep(box, own).grown(1e-6);
        for (int step = 0; step < 50; ++step)
            ASSERT_TRUE(sweep.contains(animation.pose_at(step / 4.0, {own}).placement.transform()(box)))
                << round;
    }
}

TEST(Shots, FlowInVersionTwoAndMoveExactlyAsBeforeInVersionOne) {
    std::vector<Shot> shots{{0, {{0, 0}, 1}}, {2, {{30, 7}, 3}}, {5, {{90, 9}, 4}}};
    EXPECT_GT(camera_at(shots, 2.01)->center.x, 30.1);
    for (Shot& shot : shots) shot.ease = default_shot_ease(1);
    for (const double time : {2.01, 3.3, 4.9}) {
        const double along = (time - 2) / 3;
        const double eased = along * along * (3 - 2 * along);
        const Camera before{{std::lerp(30.0, 90.0, eased), std::lerp(7.0, 9.0, eased)},
                            3 * std::pow(4.0 / 3, eased)};
        EXPECT_EQ(camera_at(shots, time), before);
    }
}

TEST(Keyframes, AGameAsksForAnyMomentAndItsEditsKeepTheKeys) {
    Scene scene = Scene::load("tests/fixtures/v2/every_motion.scene");
    const ItemId lamp = scene.find_item("lamp").value();
    const std::string before = scene.item_json(lamp) + scene.layer_json(0);
    scene.set_item(lamp, scene.item(lamp));
    scene.set_layer(0, scene.layer(0));
    EXPECT_EQ(scene.item_json(lamp) + scene.layer_json(0), before);
    EXPECT_EQ(scene.item_at(lamp, 1).position, (Vec2{57.5, 30}));
    EXPECT_EQ(scene.duration(), 2);
    scene.change_item(lamp, R"({"animate": null})");
    EXPECT_EQ(scene.item_at(lamp, 1), scene.item(lamp));
}

class Directing : public EditorTest {
protected:
    /// With world units for pixels, and a wall that goes 200 to the right in two seconds.
    Directing() {
        session.view.camera.center = {640, 360};
        editor.options.snap_to_items = false;
        wall = add_surface(session, wall_at({{100, 100}, {200, 160}}, 0, "wall"));
        editor.set_mode(Mode::direct);
        editor.timeline.set_auto_key(true);
        editor.timeline.scrub(2);
        drag({150, 130}, {150, 130});
        drag({150, 130}, {350, 130});
    }

    void drag(glm::dvec2 from, glm::dvec2 to) {
        editor.press(Button::left, {from});
        editor.release(Button::left, {to});
    }
    [[nodiscard]] const Animation& keys() const { return *session.items()[wall].animation; }
    [[nodiscard]] std::vector<std::array<double, 3>> way() const {
        std::vector<std::array<double, 3>> stops;
        for (const Keyframe& key : keys()[Channel::position])
            stops.push_back({key.time, key.value.x, key.value.y});
        return stops;
    }
    using Way = std::vector<std::array<double, 3>>;

    Session& session = editor.session;
    ItemId wall;
};

TEST_F(Directing, AutoKeyKeysOnlyWhatChangesAndUndoTakesItBack) {
    EXPECT_EQ(way(), (Way{{0, 100, 100}, {2, 300, 100}}));
    drag({350, 76}, {324, 150});
    EXPECT_EQ(way().size(), 2U);
    EXPECT_EQ(position_at(keys(), 2), glm::dvec2(300, 100)) << "it turns about its origin";
    EXPECT_EQ(keys()[Channel::rotation].size(), 2U);
    EXPECT_FALSE(keys().has(Channel::scale));
    EXPECT_EQ(timeline_rows(session).size(), 3U);
    session.undo();
    session.undo();
    EXPECT_FALSE(session.items()[wall].is_keyed());
}

TEST_F(Directing, AKeyOfThePathIsDraggedAndElsewhereADragPans) {
    drag({100, 100}, {80, 300});
    EXPECT_EQ(way(), (Way{{0, 80, 300}, {2, 300, 100}}));
    drag({600, 600}, {500, 600});
    EXPECT_EQ(session.view.camera.center, (Vec2{740, 360}));
}

TEST_F(Directing, InEditItIsPickedWhereItShowsAndItsKeysGoAlong) {
    editor.set_mode(Mode::edit);
    EXPECT_FALSE(editor.timeline.moving());
    session.selection.clear();
    drag({350, 130}, {350, 180});
    EXPECT_EQ(way(), (Way{{0, 100, 150}, {2, 300, 150}}));
    run("arrange.flip_x");
    EXPECT_EQ(way(), (Way{{0, 600, 150}, {2, 400, 150}}));
    erase_stroke(session, {{340, 0}, {360, 400}});
    session.commit();
    EXPECT_EQ(session.items().size(), 1U) << "it is cut as a path, in the frame that its keys place";
    EXPECT_EQ(way().size(), 2U);
}

TEST_F(Directing, KeysAreCopiedByADragAndPastedOnAnotherItem) {
    editor.keys.pick(std::array{KeyRef{wall, Channel::position, 0}});
    editor.keys.drag(1, true, Phase::live);
    editor.keys.drag(editor.keys.snapped(3.34), true, Phase::done);
    EXPECT_EQ(way(), (Way{{0, 100, 100}, {2, 300, 100}, {3.3333, 100, 100}}));
    run("edit.copy");
    wall = add_surface(session, wall_at({{0, 0}, {9, 9}}));
    select_items(session, std::array{wall});
    run("edit.paste");
    EXPECT_EQ(way(), (Way{{2, 100, 100}}));
    run("edit.delete");
    EXPECT_EQ(session.items()[wall].placement.position, glm::dvec2(100, 100)) << "it stays where it showed";
}

TEST_F(Directing, PlayRepeatsTheLoopRange) {
    editor.timeline.loop = {0.5, 1.5};
    editor.set_mode(Mode::play);
    editor.timeline.advance(1.25);
    EXPECT_EQ(session.view.time, 0.75);
}

TEST_F(Directing, AShotIsWhatTheSafeAreaHolds) {
    change_scene(session, "Frame", [](SceneSettings& settings) { settings.frame = {1600, 900}; });
    editor.timeline.set_stage(Rect{{200, 40}, {1000, 600}});
    editor.timeline.add_shot();
    const Rect safe = editor.timeline.safe_area().value();
    EXPECT_EQ(safe, (Rect{{200, 95}, {1000, 545}}));
    const Viewport film = Viewport::of(session.scene().framed_camera_at(2, 3200, 1800).value(), {3200, 1800});
    EXPECT_LT(glm::distance(film.to_world({0, 0}), session.viewport().to_world(safe.min)), 1e-9);
}

}  // namespace
}  // namespace scenery
