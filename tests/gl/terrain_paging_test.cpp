#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <scenery/terrain.h>

#include <cstdlib>
#include <thread>

#include "renderer/formats/files.h"
#include "renderer/formats/png_writer.h"
#include "renderer/scene/scene_access.h"
#include "renderer/terrain/page.h"
#include "tests/gl/gl_test.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/terrain_files.h"

namespace scenery {
namespace {

class TerrainPaging : public GlTest {
protected:
    TerrainPaging() { setenv("XDG_CACHE_HOME", (folder / "cache").c_str(), 1); }
    ~TerrainPaging() override {
        users_cache ? setenv("XDG_CACHE_HOME", users_cache->c_str(), 1) : unsetenv("XDG_CACHE_HOME");
    }

    static std::optional<std::string> cache_in_environment() {
        const char* value = std::getenv("XDG_CACHE_HOME");
        return value ? std::optional<std::string>(value) : std::nullopt;
    }

    static const std::string& hills() {
        static const std::string bytes = baked_terrain({{2200, 600}}, rolling_hills);
        return bytes;
    }

    static TerrainLayer& layer_of(Scene& scene) {
        return std::get<TerrainLayer>(SceneAccess::document(scene).layers[0].content);
    }

    Scene scene_of(const std::string& bytes) { return Scene::load(folder.write("t.terrain", bytes)); }

    Scene scene_of_png(const std::string& bytes) {
        folder.write("h.png", bytes);
        return Scene::load(folder.write("a.scene", R"({"layers": [{"type": "terrain", "heights": "h.png",
            "metres_per_pixel": 1, "height_scale": 1}]})"));
    }

    std::string grey_png() {
        write_png(folder / "grey.png", Bitmap({2200, 600}, {90, 90, 90}));
        return read_file(folder / "grey.png");
    }

    std::vector<Color> frame(const Scene& scene, Pacing pacing) {
        offscreen.draw(renderer, scene, view, pacing);
        return offscreen.read().pixels;
    }

    std::vector<Color> frames_until_settled(const Scene& scene) {
        for (int frames = 0; frames < 20'000; ++frames) {
            std::vector<Color> picture = frame(scene, Pacing::one_bake_per_frame);
            if (renderer.progress() == Progress::settled) return picture;
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        ADD_FAILURE() << "never settled";
        return {};
    }

    void set_budget_in_pages(std::size_t pages) {
        renderer.set_options({.terrain_budget_bytes = pages * page_bytes});
    }

    static bool is_opaque(const std::vector<Color>& picture) {
        return std::ranges::all_of(picture, [](Color color) { return color.a == 255; });
    }

    std::optional<std::string> users_cache = cache_in_environment();
    ScratchFolder folder;
    View view{
        .camera = {{1000.3, 300.1}, 0.93}, .width = 640, .height = 360, .clear_color = Color{0, 0, 0, 0}};
};

TEST_F(TerrainPaging, CoarserPagesStandInUntilTheRightOnesArrive) {
    const Scene scene = scene_of(hills());
    const std::vector<Color> first = frame(scene, Pacing::one_bake_per_frame);
    EXPECT_TRUE(is_opaque(first));
    EXPECT_EQ(renderer.progress(), Progress::working);
    EXPECT_EQ(renderer.stats().terrain.pages_pending, renderer.stats().terrain.pages_visible);

    const std::vector<Color> last = frames_until_settled(scene);
    EXPECT_FALSE(first == last);
    double distance = 0;
    for (std::size_t i = 0; i < last.size(); ++i) distance += std::abs(first[i].g - last[i].g);
    EXPECT_LT(distance / static_cast<double>(last.size()), 15) << "the stand-ins show the same place";

    renderer.release();
    EXPECT_EQ(renderer.stats().terrain.resident_bytes, 0U);
    EXPECT_TRUE(frame(scene, Pacing::settled) == last);
    EXPECT_THAT(renderer.take_diagnostics(), testing::IsEmpty());
}

TEST_F(TerrainPaging, TheOldLightStaysUntilTheNewIsPainted) {
    Scene scene = scene_of(hills());
    const std::vector<Color> before = frames_until_settled(scene);
    layer_of(scene).sun.azimuth = 90;
    note_change_everywhere(SceneAccess::document(scene));
    EXPECT_TRUE(frame(scene, Pacing::one_bake_per_frame) == before);
    EXPECT_FALSE(frames_until_settled(scene) == before);
}

TEST_F(TerrainPaging, ThePictureDoesNotDependOnTheBudgetOrOnEarlierViews) {
    const Scene scene = scene_of(hills());
    const std::vector<Color> expected = frame(scene, Pacing::settled);
    const Camera camera = view.camera;
    for (const std::size_t pages : {1, 3, 14}) {
        set_budget_in_pages(pages);
        for (const double zoom : {0.3, 3.0}) {
            view.camera.zoom = zoom;
            (void)frame(scene, Pacing::one_bake_per_frame);
        }
        view.camera = camera;
        EXPECT_TRUE(frame(scene, Pacing::settled) == expected) << pages;
        EXPECT_TRUE(frames_until_settled(scene) == expected) << pages;
        EXPECT_LE(renderer.stats().terrain.resident_bytes, pages * page_bytes);
    }
    EXPECT_GT(renderer.stats().terrain.evictions, 0U);

    set_budget_in_pages(0);
    (void)frames_until_settled(scene);
    EXPECT_EQ(renderer.stats().terrain.refused, renderer.stats().terrain.pages_visible);
}

TEST_F(TerrainPaging, CropsJoinWithNoSeam) {
    const Scene scene = scene_of(hills());
    for (const double zoom : {0.21, 0.93, 37.7}) {
        view.camera.zoom = zoom;
        view.crop.reset();
        const std::vector<Color> whole = frame(scene, Pacing::settled);
        view.crop = Crop{131, 77, 401, 203};
        const std::vector<Color> part = frame(scene, Pacing::settled);
        for (std::size_t y = 0; y < 203; ++y) {
            ASSERT_TRUE(std::equal(&part[y * 401], &part[y * 401] + 401, &whole[(y + 77) * 640 + 131],
                                   [](Color a, Color b) {
                                       return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g),
                                                        std::abs(a.b - b.b), std::abs(a.a - b.a)}) <= 1;
                                   }))
                << zoom;
        }
    }
}

TEST_F(TerrainPaging, ABakeRunsInTheBackgroundFromTheFirstFrame) {
    Scene scene = scene_of_png(grey_png());
    EXPECT_EQ(bake_progress(layer_of(scene)), std::nullopt);
    EXPECT_EQ(height_under(layer_of(scene), {5, 5}), std::nullopt);
    renderer.prepare(scene, view);
    EXPECT_EQ(renderer.progress(), Progress::working);
    EXPECT_TRUE(bake_progress(layer_of(scene)) || height_under(layer_of(scene), {5, 5}));

    EXPECT_TRUE(is_opaque(frames_until_settled(scene)));
    EXPECT_EQ(bake_progress(layer_of(scene)), std::nullopt);
    EXPECT_EQ(height_under(layer_of(scene), {5, 5}), 90);
}

TEST_F(TerrainPaging, ABakeThatFailsInTheBackgroundIsReportedOnceAndMarked) {
    const std::string whole = grey_png();
    const Scene scene = scene_of_png(whole.substr(0, whole.size() / 2));
    EXPECT_THAT(scene.diagnostics(), testing::IsEmpty());
    const std::vector<Color> picture = frames_until_settled(scene);
    EXPECT_TRUE(picture == frame(scene, Pacing::settled));
    const std::vector<Diagnostic> reported = renderer.take_diagnostics();
    ASSERT_EQ(reported.size(), 1U);
    EXPECT_THAT(reported[0].text(), testing::HasSubstr("h.png: the image is truncated"));
    EXPECT_EQ(scene.diagnostics().size(), 1U);
}

TEST_F(TerrainPaging, PrepareReportsAGamesReadsOnTheSpot) {
    const Scene scene = scene_of(hills());
    (void)Terrain::of_layer(scene, 0).heights(0, 0, 1000, 1);
    (void)frame(scene, Pacing::settled);
    const std::vector<Diagnostic> reported = renderer.take_diagnostics();
    ASSERT_EQ(reported.size(), 1U);
    EXPECT_THAT(reported[0].message, testing::HasSubstr("16 tiles on the spot"));
}

}  // namespace
}  // namespace scenery
