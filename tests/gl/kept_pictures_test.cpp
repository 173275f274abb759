// What a frame draws anew, and what it keeps.

#include "renderer/draw/sprites/picture_copies.h"
#include "tests/gl/kept_test.h"
#include "tests/support/tile_scenes.h"

namespace scenery {
namespace {

class KeptPictures : public KeptTest {
protected:
    KeptPictures() { view = {.width = 400, .height = 300}; }

    void SetUp() override {
        if (!keeps_small_scenes()) GTEST_SKIP() << "on a GPU such small scenes are drawn afresh";
    }

    void pan(glm::dvec2 pixels) { view.camera = panned(view.camera, pixels); }
};

TEST_F(KeptPictures, APanDrawsOnlyTheStripsThatCameIntoView) {
    const Scene scene = little_town(600, false);
    come_to_rest(scene);
    frame(scene);
    EXPECT_EQ(share_drawn(), 0);

    const Stats before = renderer.stats();
    pan({8, -4});
    frame(scene);
    const Stats after = renderer.stats();
    EXPECT_EQ(after.pictures.pixels_drawn, 8U * 300 + 4 * 400);
    EXPECT_EQ(after.hits, before.hits + 1);
    EXPECT_EQ(after.builds, before.builds);
    EXPECT_EQ(renderer.progress(), Progress::settled);
    EXPECT_LE(largest_difference(host->read(), fresh_picture(scene)), 1);

    pan({0.5, 0});
    frame(scene);
    EXPECT_EQ(share_drawn(), 1);
}

TEST_F(KeptPictures, AnEditDrawsOnlyItsPlace) {
    Scene scene = little_town(600, true);
    scene.add_surface(0, {.finish = "brick", .position = {-900, -900}, .size = {1800, 1800}});
    come_to_rest(scene);
    scene.erase({0, 0, 10, 10});
    frame(scene);
    EXPECT_GT(share_drawn(), 0);
    EXPECT_LT(share_drawn(), 0.1);
    scene.add_surface(0, {.finish = "brick", .position = {5000, 0}, .size = {10, 10}});
    frame(scene);
    EXPECT_EQ(share_drawn(), 0);
}

TEST_F(KeptPictures, AGameKeepsEachRunOfLayersRoundItsSprites) {
    Scene scene = little_town(600, false);
    for (const double parallax : {2.0, 3.0}) {
        scene.insert_layer(scene.layer_count(), {.parallax = {parallax, parallax}});
        scene.add_surface(scene.layer_count() - 1, {.finish = "brick",
                                                    .tint = Color{181, 83, 60, 90},
                                                    .position = {-900, -900},
                                                    .size = {1800, 1800}});
    }
    std::array views{view, view};
    views[0].end_layer = views[1].first_layer = 2;
    for (int step = 0; step < 3; ++step) {
        pan({4, 0});
        views[0].camera = views[1].camera = view.camera;
        host->bind({view.width, view.height});
        renderer.prepare(scene, views, step == 0 ? Pacing::settled : Pacing::one_bake_per_frame);
        renderer.draw(0);
        renderer.draw(1);
    }
    EXPECT_EQ(renderer.stats().pictures.pixels_drawn, (4U + 8 + 12) * 300);
    EXPECT_LE(largest_difference(host->read(), fresh_picture(scene)), 2);
}

TEST_F(KeptPictures, TheCapHoldsAndWithNoRoomAllIsDrawnAfresh) {
    const Scene scene = little_town(600, false);
    for (const std::size_t budget : {2'000'000, 300'000, 0}) {
        use({.pictures_budget_bytes = budget});
        come_to_rest(scene);
        pan({3, 3});
        frame(scene);
        EXPECT_LE(renderer.stats().pictures.resident_bytes, budget);
        EXPECT_EQ(share_drawn() == 1, budget < 2'000'000);
        EXPECT_LE(largest_difference(host->read(), fresh_picture(scene)), 1);
    }
}

TEST_F(KeptPictures, NothingIsKeptWhileAStyleIsRefused) {
    use({.budget_bytes = 1000});
    const Scene scene = little_town(600, false);
    come_to_rest(scene);
    frame(scene);
    EXPECT_EQ(share_drawn(), 1);
}

TEST_F(KeptPictures, AZoomKeepsAQuadWholeAndEndsInTheExactPicture) {
    Scene scene;
    scene.set_antialias(false);
    scene.add_surface(0, {.finish = "brick", .position = {-9000, -9000}, .size = {18'000, 18'000}});
    come_to_rest(scene);
    for (int step = 0; step < 12; ++step) {
        view.camera.zoom *= 0.97;
        frame(scene);
    }
    EXPECT_EQ(renderer.stats().quads, 1U);
    EXPECT_EQ(renderer.progress(), Progress::working);
    const Bitmap expected = fresh_picture(scene);
    EXPECT_GT(largest_difference(host->read(), expected), 0) << "so it was blitted";
    EXPECT_LE(largest_difference(host->read(), expected), 2);
    EXPECT_EQ(largest_difference(settled_picture(scene), expected), 0);
}

TEST_F(KeptPictures, TwoCamerasThatTakeTurnsInOnePlaceSettle) {
    const Scene scene = little_town(600, false);
    come_to_rest(scene);
    for (const double zoom : {2.0, 1.0, 2.0}) {
        view.camera.zoom = zoom;
        frame(scene);
    }
    EXPECT_EQ(renderer.progress(), Progress::settled);
}

TEST_F(KeptPictures, ALargerBudgetBetweenPrepareAndDrawLosesNothing) {
    const Scene scene = little_town(600, false);
    come_to_rest(scene);
    const Bitmap expected = host->read();
    renderer.prepare(scene, view);
    use({.pictures_budget_bytes = std::size_t{1} << 30});
    host->bind({view.width, view.height});
    renderer.draw();
    EXPECT_EQ(largest_difference(host->read(), expected), 0);
}

TEST_F(KeptPictures, AMapsFirstFrameHasNoGap) {
    const Scene scene = painted_square(1);
    view = {.camera = {{1600, 1600}, 0.45}, .width = 1400, .height = 1400};
    frame(scene);
    const Bitmap first = host->read();
    const Bitmap expected = fresh_picture(scene);
    const Color clear = SceneAccess::document(scene).settings.clear_color;
    EXPECT_EQ(std::ranges::count(first.pixels, clear), std::ranges::count(expected.pixels, clear));
    EXPECT_EQ(largest_difference(settled_picture(scene), expected), 0);
}

class FarLayers : public KeptTest {
protected:
    /// Black and white stripes, five to a pixel at zoom 0.05.
    static Scene stripes() {
        Scene scene;
        scene.set_antialias(false);
        for (int index = 0; index < 400 * 20; ++index) {
            const std::uint8_t level = index % 2 == 0 ? 0 : 255;
            const glm::dvec2 cell(glm::ivec2(index % 400 - 200, index / 400 - 10));
            scene.add_surface(0, {.finish = "paint",
                                  .tint = Color{level, level, level},
                                  .position = to_vec2(cell * glm::dvec2(4, 100)),
                                  .size = {4, 100}});
        }
        return scene;
    }
};

TEST_F(FarLayers, ItemsSmallerThanAPixelGiveTheirShareAndNeverSparkle) {
    const Scene scene = stripes();
    for (const double shift : {0.0, 3.3, 7.1}) {
        view.camera = {{shift, 0}, 0.05};
        const Bitmap far = fresh_picture(scene);
        for (int x = 70; x < 130; ++x) ASSERT_NEAR(far.at(x, 75).g, 128, 3) << x;
    }
}

TEST_F(FarLayers, RegionsAreRoughAtOnceAndKeptForTheNextZoom) {
    const Scene scene = little_town(20'000, false);
    view.camera.zoom = 0.03;
    frame(scene);
    EXPECT_GT(renderer.stats().pictures.regions_pending, 0U);
    const Color clear = SceneAccess::document(scene).settings.clear_color;
    const auto inked = [&](const Bitmap& picture) {
        return std::ssize(picture.pixels) - std::ranges::count(picture.pixels, clear);
    };
    const auto at_first = inked(host->read());
    EXPECT_GT(at_first, inked(settled_picture(scene)) / 2);

    const std::uint64_t hits = renderer.stats().hits;
    view.camera.zoom = 0.031;
    frame(scene);
    EXPECT_EQ(renderer.stats().pictures.regions_pending, 0U);
    EXPECT_EQ(renderer.stats().quads, renderer.stats().pictures.regions_visible);
    EXPECT_EQ(renderer.stats().hits, hits + 1) << "its style is still wanted";

    // Another level starts from this one.
    view.camera.zoom = 0.06;
    frame(scene);
    EXPECT_GT(renderer.stats().pictures.regions_pending, 0U);
    EXPECT_LT(share_off(host->read(), fresh_picture(scene), 60), 0.02);
}

TEST_F(FarLayers, TheFirstSketchHasTheGroundOfEveryLot) {
    Scene scene;
    for (int index = 0; index < 64 * 384; ++index) {
        const glm::ivec2 lot(index / 64 % 24 - 12, index / 64 / 24 - 8);
        const double side = index % 64 == 0 ? 400 : 10 + index % 64;
        scene.add_surface(
            0, {.finish = "paint", .tint = white, .position = to_vec2(lot * 400), .size = {side, side}});
    }
    view.camera.zoom = 0.025;
    frame(scene);
    EXPECT_GT(renderer.stats().pictures.regions_pending, 0U);
    const Bitmap first = host->read();
    EXPECT_EQ(std::ranges::count(first.pixels, white), std::ssize(first.pixels));
}

TEST_F(FarLayers, AStyleThatHasGoneIsNoLongerWanted) {
    Scene scene = stripes();
    view.camera.zoom = 0.05;
    Surface wall{.id = "wall", .finish = "brick", .size = {200, 200}};
    scene.add_surface(0, wall);
    frame(scene, Pacing::settled);
    const auto count_wanted = [&] { return std::ranges::count_if(renderer.styles(), &StyleInfo::wanted); };
    for (const std::uint8_t red : {10, 20, 30}) {
        wall.tint = Color{red, 90, 90};
        scene.set_surface(wall);
        for (int count = 0; count < 3; ++count) frame(scene, Pacing::lockstep);
        EXPECT_LE(count_wanted(), 2);
    }
    frame(scene, Pacing::settled);
    EXPECT_EQ(count_wanted(), 1);
}

TEST_F(FarLayers, ThePartsOfAPictureJoin) {
    const Scene scene = little_town(5000, true);
    view.camera.zoom = 0.125;
    view.width = 1200;
    // The second has room for the regions of the part, and not for those of the whole.
    for (const std::size_t budget : {64'000'000, 2'500'000}) {
        use({.pictures_budget_bytes = budget});
        view.crop.reset();

        const Bitmap whole = fresh_picture(scene);
        view.crop = Crop{561, 37, 90, 70};
        EXPECT_LE(largest_difference(fresh_picture(scene), cropped(whole, IntRect::at({561, 37}, {90, 70}))),
                  2);
    }
}

}  // namespace
}  // namespace scenery
