#include "tests/gl/rough_driver.h"

#include <fmt/ranges.h>

#include <random>

#include "renderer/formats/png_writer.h"
#include "tests/gl/kept_test.h"
#include "tests/support/scratch_folder.h"

namespace scenery {
namespace {

class OnARoughDriver : public GlTest {
protected:
    OnARoughDriver() {
        Bitmap noise({12, 12});
        for (Color& texel : noise.pixels)
            texel = {static_cast<std::uint8_t>(dice()), static_cast<std::uint8_t>(dice()), 0};
        write_png(folder / "noise.png", noise);
    }

    [[nodiscard]] Scene scene_of(std::string_view layer) const {
        return Scene::load(
            folder.write("a.scene", fmt::format(R"({{"version": 2, "layers": [{}], "finishes": {{
            "dots": {{"image": "noise.png", "filter": "nearest"}}}}}})",
                                                layer)));
    }

    /// A layer with `side` x `side` tiles of 4 pixels, flipped in every way, round the origin.
    [[nodiscard]] std::string random_tiles(int side, std::string_view keys = "") {
        std::vector<std::string> rows;
        for (int y = 0; y < side; ++y) {
            std::vector<std::uint32_t> row(side);
            for (std::uint32_t& cell : row) cell = (dice() & 0xe000'0000) + 1 + dice() % 9;
            rows.push_back(fmt::format("[{}]", fmt::join(row, ",")));
        }
        return fmt::format(R"({{"type": "tilemap", "tileset": "noise.png", "tile_size": [4, 4], {0}
            "layers": [{{"chunks": [{{"at": [{1}, {1}], "data": [{2}]}}]}}]}})",
                           keys, -side / 2, fmt::join(rows, ","));
    }

    /// The views in which `other` shows other texels than the real driver. They put the edges of texels
    /// on the middles of pixels, and just either side.
    [[nodiscard]] int views_that_differ(const Scene& scene, Renderer& other) {
        int count = 0;
        for (const double zoom : {1.0, 1.5, 2.5, 3.0, 4.25}) {
            for (const double shift : {0.0, 0.48, 0.5, 0.52}) {
                const View view{.camera = {{shift / zoom, -shift / zoom}, zoom}, .width = 96, .height = 64};
                const Bitmap expected = picture(scene, view);
                EXPECT_LT(std::ranges::count(expected.pixels, expected.pixels.front()), 96 * 60);
                offscreen.draw(other, scene, view, Pacing::settled);
                // Images are sampled bilinearly at the middles of texels, where straying costs two levels.
                count += largest_difference(offscreen.read(), expected) > 2 ? 1 : 0;
            }
        }
        return count;
    }

    void expect_the_same_texels(std::string_view layer) {
        const Scene scene = scene_of(layer);
        EXPECT_TRUE(scene.diagnostics().empty());
        EXPECT_EQ(views_that_differ(scene, rough), 0);
        EXPECT_TRUE(rough.take_diagnostics().empty());
    }

    std::mt19937 dice{1};
    ScratchFolder folder;
    Renderer rough{RoughDriver::over(loader(), "a GPU")};
};

TEST_F(OnARoughDriver, TheShadersThatAreForLlvmpipeWouldChooseOtherTexels) {
    if (!offscreen.gl().is_llvmpipe) GTEST_SKIP() << "only llvmpipe can pass for llvmpipe";
    Renderer trusting(RoughDriver::over(loader(), "llvmpipe"));
    EXPECT_GT(views_that_differ(scene_of(random_tiles(20)), trusting), 5);
}

TEST_F(OnARoughDriver, NearestTilesKeepTheirTexels) {
    expect_the_same_texels(random_tiles(20));
    expect_the_same_texels(random_tiles(20, R"("rotation": 90, "scale": [2, 1],)"));
}

TEST_F(OnARoughDriver, ThePicturesOfALargeMapKeepTheirTexels) {
    expect_the_same_texels(random_tiles(70));
}

TEST_F(OnARoughDriver, AMapsRepeatingImageKeepsItsTexels) {
    folder.write("a.tmx",
                 R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
        <imagelayer repeatx="1" offsetx="3" offsety="-5"><image source="noise.png"/></imagelayer></map>)");
    expect_the_same_texels(R"({"type": "tilemap", "map": "a.tmx"})");
}

TEST_F(OnARoughDriver, NearestBackdropsKeepTheirTexels) {
    for (const char* keys : {"", R"(, "scale": [-1, 1])", R"(, "region": [1, 2, 7, 5])"}) {
        SCOPED_TRACE(keys);
        expect_the_same_texels(
            fmt::format(R"({{"type": "backdrop", "image": "noise.png", "filter": "nearest"{}}})", keys));
    }
}

TEST_F(OnARoughDriver, NearestImagesAndFinishesKeepTheirTexels) {
    for (const char* item : {R"("type": "image", "image": "noise.png", "filter": "nearest")",
                             R"("finish": "dots")", R"("finish": "dots", "vary": true)"}) {
        SCOPED_TRACE(item);
        expect_the_same_texels(fmt::format(
            R"({{"type": "surfaces", "surfaces": [{{{}, "position": [-12, -12], "size": [24, 24]}}]}})",
            item));
    }
}

TEST_F(OnARoughDriver, AKeptPictureIsShownTexelForPixel) {
    const Scene scene = little_town(600, false);
    View view{.camera = {{0, 0}, 0.5}, .width = 96, .height = 64};
    offscreen.draw(rough, scene, view, Pacing::settled);
    for (int frame = 0; frame < 6; ++frame) {
        view.camera.center.x += 6;
        offscreen.draw(rough, scene, view, Pacing::lockstep);
    }
    ASSERT_LT(rough.stats().pictures.pixels_drawn, 96 * 64 / 2);
    const Bitmap kept = offscreen.read();
    rough.set_options({.pictures_budget_bytes = 0});
    offscreen.draw(rough, scene, view, Pacing::settled);
    EXPECT_LE(largest_difference(kept, offscreen.read()), 3);
}

TEST_F(OnARoughDriver, TheDepthPassHidesNoQuadFromItself) {
    Scene scene;
    for (int i = 0; i < 8; ++i) {
        scene.add_surface(0, {.finish = i % 2 == 0 ? "brick" : "carpet",
                              .position = {10.0 * i, 10.0 * i},
                              .size = {128.0 - 15 * i, 128.0 - 15 * i}});
    }
    const View view{.camera = {{64, 64}, 1}, .width = 128, .height = 128};
    offscreen.draw(rough, scene, view, Pacing::settled);
    ASSERT_EQ(rough.stats().draw_calls, 3U) << "one for each style, and one for depth";
    const Bitmap drawn = offscreen.read();
    EXPECT_LE(largest_difference(drawn, picture(scene, view)), 2);
}

}  // namespace
}  // namespace scenery
