#include <fmt/core.h>

#include "tests/gl/kept_test.h"

namespace scenery {
namespace {

std::string cart_json(double size, double reach) {
    return fmt::format(
        R"({{"type": "group", "items": [{{"finish": "paint", "tint": "#00ff00", "size": [{0}, {0}], "animate": {{
        "position": [{{"time": 0, "value": [-{1}, 0]}}, {{"time": 1, "value": [{1}, 0]}}],
        "rotation": [{{"time": 0, "value": 0}}, {{"time": 1, "value": 40}}]}}}}]}})",
        size, reach);
}

using AnimatedPictures = KeptTest;

TEST_F(AnimatedPictures, OnlyWhatMovesIsDrawnAnewInAnyOrderOfTime) {
    Scene scene = little_town(400, true);
    const ItemId cart = scene.add_item(0, cart_json(12, 60));
    scene.add_item(0, R"({"finish": "paint", "tint": "#804020", "size": [40, 30], "blend": "add"})");
    come_to_rest(scene);
    for (const double time : {0.2, 0.9, 0.5, 0.55}) {
        view.time = time;
        if (time == 0.5) scene.change_item(scene.items(cart).front(), R"({"size": [20, 9]})");
        frame(scene);
        EXPECT_LT(share_drawn(), 0.4);
        EXPECT_EQ(share_off(host->read(), fresh_picture(scene), 3), 0) << time;
    }
    scene.change_layer(
        0, R"({"animate": {"color": [{"time": 1, "value": "#fff"}, {"time": 2, "value": "#00f"}]}})");
    for (const double time : {1.0, 1.0, 2.0}) {
        view.time = time;
        frame(scene);
    }
    EXPECT_EQ(share_off(host->read(), fresh_picture(scene), 3), 0);
}

TEST_F(AnimatedPictures, AFarLayerKeepsItsRegionsWhileItDarkensAndACartPasses) {
    Scene scene = little_town(20'000, false);
    scene.add_item(0, cart_json(600, 1500));
    scene.change_layer(
        0, R"({"animate": {"color": [{"time": 0, "value": "#fff"}, {"time": 1, "value": "#0f0"}]}})");
    view.camera.zoom = 0.03;
    frame(scene, Pacing::settled);
    const Color green{0, 255, 0};
    EXPECT_EQ(host->read().at(64, 84), green);
    ASSERT_GT(renderer.stats().pictures.regions_visible, 0U);

    view.time = 1;
    frame(scene);
    const Bitmap later = host->read();
    EXPECT_EQ(renderer.stats().pictures.regions_pending, 0U);
    EXPECT_EQ(later.at(147, 87), green);
    EXPECT_NE(later.at(64, 84), green);
    EXPECT_LT(later.at(100, 40).r, 12);
}

TEST_F(AnimatedPictures, ALayerBlendsWithAnEarlierViewFrameAfterFrame) {
    Scene scene = little_town(400, false);
    scene.add_layer(1, R"({"type": "surfaces", "blend": "multiply", "surfaces": [
        {"finish": "brick", "position": [-300, -300], "size": [600, 600]},
        {"finish": "brick", "position": [-90, -60], "size": [170, 120], "opacity": 0.5}]})");
    const Bitmap whole = fresh_picture(scene);
    const std::vector<View> views = split_view(view, std::array{ViewSplit{1}});
    for (int count = 0; count < 4; ++count) {
        host->bind({view.width, view.height});
        renderer.prepare(scene, views, count == 0 ? Pacing::settled : Pacing::one_bake_per_frame);
        renderer.draw(0);
        renderer.draw(1);
        EXPECT_EQ(share_off(host->read(), whole, 3), 0) << count;
    }
}

}  // namespace
}  // namespace scenery
