#include <fmt/core.h>
#include <fmt/ranges.h>

#include <cmath>
#include <random>

#include "renderer/draw/sprites/picture_copies.h"
#include "renderer/formats/png_writer.h"
#include "tests/gl/gl_test.h"
#include "tests/support/scratch_folder.h"

namespace scenery {
namespace {

/// Speckled. Unless it is `opaque`, it is a disc.
Bitmap speckled_picture(int side, unsigned seed, bool opaque = false) {
    std::mt19937 dice(seed);
    Bitmap picture({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            if (opaque || std::hypot(x - side / 2, y - side / 2) < side * 0.45)
                picture.at(x, y) = {static_cast<std::uint8_t>(seed * 50),
                                    static_cast<std::uint8_t>(dice() % 64), 200};
        }
    }
    return picture;
}

class DrawingImageItems : public GlTest {
protected:
    Scene scene_of(const std::vector<std::string>& items, std::string_view layer_behind = "") const {
        return Scene::load(folder.write(
            "a.scene",
            fmt::format(R"({{"version": 2, "layers": [{}{{"type": "surfaces", "surfaces": [{}]}}]}})",
                        layer_behind, fmt::join(items, ", "))));
    }

    /// A file each, 200 units apart from (0, 0) to the right.
    Scene row_of_files(unsigned count, int side, std::string_view layer_behind = "") const {
        std::vector<std::string> items;
        for (unsigned file = 0; file < count; ++file) {
            write_png(folder / fmt::format("{}.png", file), speckled_picture(side, file));
            items.push_back(fmt::format(R"({{"type": "image", "image": "{}.png", "position": [{}, 0]}})",
                                        file, 200 * file));
        }
        return scene_of(items, layer_behind);
    }

    /// Cut-outs, opaque images and shapes over one another round (0, 0).
    Scene jumble(unsigned seed) const {
        std::mt19937 dice(seed);
        const auto between = [&](double low, double high) {
            return std::uniform_real_distribution(low, high)(dice);
        };
        write_png(folder / "disc.png", speckled_picture(50, 1));
        write_png(folder / "square.png", speckled_picture(30, 4, true));
        const std::array kinds{R"("type": "image", "image": "disc.png")",
                               R"("type": "image", "image": "square.png")",
                               R"("finish": "paint", "tint": "#c84", "size": [40, 25])"};
        std::vector<std::string> items;
        items.reserve(40);
        for (int count = 0; count < 40; ++count) {
            items.push_back(fmt::format(
                R"({{{}, "position": [{}, {}], "rotation": {}, "scale": {}, "opacity": {}}})",
                kinds[dice() % 3], between(-120, 80), between(-90, 60), count % 2 == 0 ? 0 : between(0, 90),
                between(0.5, 1.5), count % 5 == 0 ? 0.5 : 1));
        }
        return scene_of(items);
    }

    Bitmap picture_by(Renderer& other, const Scene& scene) {
        offscreen.draw(other, scene, view, Pacing::settled);
        return offscreen.read();
    }

    ScratchFolder folder;
    View view{.camera = {{0, 0}, 1}, .width = 204, .height = 150};
};

TEST_F(DrawingImageItems, NeedsNoDepthBuffer) {
    for (unsigned seed = 1; seed <= 6; ++seed) {
        const Scene scene = jumble(seed);
        view.antialias = seed % 3 != 0;
        const Bitmap with_depth = picture(scene, view);
        ASSERT_EQ(largest_difference(picture_without_depth(scene, view), with_depth), 0) << "seed " << seed;
    }
}

TEST_F(DrawingImageItems, ACropAnywhereInTheFramebufferIsThatPartOfTheWholePicture) {
    const Scene scene = jumble(1);
    const Bitmap whole = picture(scene, view);
    view.crop = Crop{64, 32, 97, 61};
    view.target_x = 7;
    view.target_y = 5;
    offscreen.bind({111, 71});
    renderer.prepare(scene, view, Pacing::settled);
    renderer.draw();
    EXPECT_LE(largest_difference(cropped(offscreen.read(), IntRect::at({7, 5}, {97, 61})),
                                 cropped(whole, IntRect::at({64, 32}, {97, 61}))),
              2);
}

TEST_F(DrawingImageItems, TheAtlasGrowsWithoutReadingAFileAgain) {
    const Scene scene = row_of_files(12, 64);
    const Bitmap first = picture(scene, view);
    for (int file = 1; file < 12; ++file) {
        view.camera.center.x = 200 * file;
        std::ignore = picture(scene, view);
    }
    view.camera.center.x = 0;
    EXPECT_EQ(largest_difference(picture(scene, view), first), 0);
    EXPECT_EQ(renderer.stats().images.builds, 12U);
    EXPECT_EQ(renderer.stats().images.evictions, 0U);
}

TEST_F(DrawingImageItems, WhatIsOutOfViewMakesRoomUnderTheCap) {
    constexpr std::size_t cap = 100'000;
    const Scene scene = row_of_files(12, 64);
    Renderer capped(loader(), {.images_budget_bytes = cap});
    for (int file = 0; file < 12; ++file) {
        view.camera.center.x = 200 * file;
        const Bitmap expected = picture(scene, view);
        EXPECT_EQ(largest_difference(picture_by(capped, scene), expected), 0);
        EXPECT_LE(capped.stats().images.resident_bytes, cap);
    }
    EXPECT_GT(capped.stats().images.evictions, 0U);
    EXPECT_EQ(capped.stats().images.refused, 0U);
}

TEST_F(DrawingImageItems, AnyBudgetHoldsAtAnyZoom) {
    const Scene scene = jumble(4);
    for (std::size_t cap = 3; cap < 200'000; cap *= 3) {
        Renderer capped(loader(), {.images_budget_bytes = cap});
        for (const double zoom : {0.1, 0.4, 3.0, 0.7, 0.02}) {
            view.camera.zoom = zoom;
            std::ignore = picture_by(capped, scene);
            ASSERT_LE(capped.stats().images.resident_bytes, cap);
            ASSERT_EQ(capped.progress(), Progress::settled);
        }
    }
}

TEST_F(DrawingImageItems, OverTheBudgetTheyBlurAndStillShowWhatIsBehind) {
    constexpr std::size_t cap = 1200;
    write_png(folder / "ground.png", Bitmap({4, 4}, {0, 0, 0}));
    // Each is small enough to be left out whole.
    std::vector<std::string> specks;
    for (int y = 0; y < 70; y += 2) {
        for (int x = 0; x < 70; x += 2)
            specks.push_back(fmt::format(
                R"({{"finish": "paint", "tint": "#fff", "size": [2, 2], "position": [{}, {}]}})", x, y));
    }
    const Scene scene = row_of_files(1, 70,
                                     fmt::format(R"({{"type": "backdrop", "image": "ground.png"}}, )"
                                                 R"({{"type": "surfaces", "surfaces": [{}]}}, )",
                                                 fmt::join(specks, ", ")));
    Renderer capped(loader(), {.images_budget_bytes = cap});
    const Bitmap blurred = cropped(picture_by(capped, scene), IntRect::at({102, 75}, {70, 70}));
    const auto has_black = [](Color pixel) { return pixel.b < 199; };
    EXPECT_TRUE(std::ranges::none_of(blurred.pixels, has_black));
    EXPECT_EQ(blurred.at(35, 35).r, 0);
    EXPECT_EQ(capped.take_diagnostics().size(), 1U);

    std::ignore = picture_by(capped, scene);
    const PoolStats images = capped.stats().images;
    EXPECT_LE(images.resident_bytes, cap);
    EXPECT_EQ(images.refused, 1U);
    EXPECT_EQ(images.builds, 2U);
    EXPECT_TRUE(capped.take_diagnostics().empty());
}

TEST_F(DrawingImageItems, ALowerBudgetHoldsAtOnceAndAHigherOneBringsThemBack) {
    const Scene scene = row_of_files(1, 64);
    const Bitmap before = picture(scene, view);
    renderer.set_options({.images_budget_bytes = 0});
    EXPECT_EQ(renderer.stats().images.resident_bytes, 0U);
    std::ignore = picture(scene, view);
    EXPECT_EQ(renderer.stats().images.refused, 1U);
    EXPECT_EQ(renderer.progress(), Progress::settled);
    renderer.set_options({});
    EXPECT_EQ(largest_difference(picture(scene, view), before), 0);
}

TEST_F(DrawingImageItems, AFileThatHasChangedFailsAndThenShowsOnceReloaded) {
    const Scene stale = row_of_files(1, 64);
    write_png(folder / "0.png", Bitmap({64, 64}, {9, 8, 7}));
    const Color stand_in = picture(stale, view).at(102 + 32, 75 + 32);
    EXPECT_NEAR(stand_in.b, 200, 1);
    EXPECT_EQ(renderer.stats().images.failures, 1U);
    EXPECT_EQ(renderer.progress(), Progress::retrying);
    EXPECT_EQ(renderer.take_diagnostics().size(), 1U);

    EXPECT_EQ(picture(Scene::load(folder / "a.scene"), view).at(102 + 32, 75 + 32), (Color{9, 8, 7}));
    EXPECT_EQ(renderer.progress(), Progress::settled);
}

TEST_F(DrawingImageItems, FramesThatDoNotWaitGetThereToo) {
    const Scene scene = jumble(2);
    Renderer eager(loader());
    do {
        offscreen.draw(eager, scene, view, Pacing::one_bake_per_frame);
    } while (eager.progress() == Progress::working);
    const Bitmap reached = offscreen.read();
    EXPECT_EQ(largest_difference(reached, picture(scene, view)), 0);
    eager.release();
    EXPECT_EQ(eager.stats().images.resident_bytes, 0U);
}

}  // namespace
}  // namespace scenery
