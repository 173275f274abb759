#include <gmock/gmock.h>

#include <string_view>

#include "materials/art/artists.h"
#include "tests/gl/gl_test.h"

namespace scenery {
namespace {

Scene wall_of(const std::string& finish) {
    Scene scene;
    scene.add_surface(
        0, {.finish = finish, .tint = Color{200, 100, 50}, .position = {-500, -500}, .size = {1000, 1000}});
    return scene;
}

/// Its renderer's driver runs out of memory whenever it is told to.
class Baking : public GlTest {
protected:
    /// glGenerateMipmap raises GL_OUT_OF_MEMORY while this is set.
    static inline bool out_of_memory = false;

    static GlFunction failing_loader(const char* name) {
        static bool raised = false;
        static constexpr auto generate_mipmap = +[](GLenum target) {
            raised = out_of_memory;
            reinterpret_cast<PFNGLGENERATEMIPMAPPROC>(loader()("glGenerateMipmap"))(target);
        };
        static constexpr auto get_error =
            +[]() -> GLenum { return std::exchange(raised, false) ? GL_OUT_OF_MEMORY : GL_NO_ERROR; };
        if (std::string_view(name) == "glGenerateMipmap")
            return reinterpret_cast<GlFunction>(generate_mipmap);
        if (std::string_view(name) == "glGetError") return reinterpret_cast<GlFunction>(get_error);
        return loader()(name);
    }

    const View view{.width = 32, .height = 32};
};

TEST_F(Baking, AFailedBakeShowsTheBaseColourAndIsTriedAgainWithoutSpinning) {
    const Scene scene = wall_of("carpet");
    const Bitmap expected = picture(scene, view);
    renderer = Renderer(failing_loader);
    out_of_memory = true;
    for (int frame = 0; frame < 30; ++frame) offscreen.draw(renderer, scene, view, Pacing::lockstep);
    EXPECT_EQ(largest_difference(offscreen.read(), Bitmap({32, 32}, {200, 100, 50})), 0);
    const Stats failing = renderer.stats();
    EXPECT_EQ(failing.failures, 3U);
    EXPECT_EQ(failing.builds + failing.entries + failing.resident_bytes + failing.scratch_bytes, 0U);
    EXPECT_EQ(renderer.progress(), Progress::retrying);
    EXPECT_THAT(renderer.take_diagnostics(), testing::ElementsAre(testing::Field(
                                                 &Diagnostic::message, testing::HasSubstr("out of memory"))));

    out_of_memory = false;
    for (int frame = 0; frame < 30; ++frame) offscreen.draw(renderer, scene, view, Pacing::lockstep);
    EXPECT_EQ(largest_difference(offscreen.read(), expected), 0);
}

TEST_F(Baking, ABakeInProgressIsReservedAndCancelledWhenItLeavesTheView) {
    const Scene scene = wall_of("carpet");
    renderer.prepare(scene, view);
    EXPECT_EQ(renderer.stats().active_bakers, 1U);
    EXPECT_EQ(renderer.stats().resident_bytes, 4'827'776U);

    renderer.prepare(scene, View{.camera = {{9999, 0}}});
    const Stats stats = renderer.stats();
    EXPECT_EQ(stats.active_bakers + stats.resident_bytes + stats.scratch_bytes + stats.builds + stats.queued,
              0U);
    EXPECT_EQ(renderer.progress(), Progress::settled);
}

TEST_F(Baking, BakingInStepsGivesTheSameTextureAndReleaseFreesIt) {
    const Scene scene = wall_of("carpet");
    const Bitmap expected = picture(scene, view);
    const std::uint64_t objects = renderer.stats().gl_objects;
    renderer.release();
    EXPECT_EQ(renderer.stats().gl_objects, objects - 1);
    EXPECT_EQ(renderer.stats().resident_bytes, 0U);

    renderer.warm_up();
    do {
        offscreen.draw(renderer, scene, view, Pacing::one_bake_per_frame);
    } while (renderer.progress() == Progress::working);
    EXPECT_EQ(largest_difference(offscreen.read(), expected), 0);
    EXPECT_EQ(renderer.stats().readbacks, 2U);
}

TEST_F(Baking, SmallMipLevelsAreAreaFiltered) {
    std::ignore = picture(wall_of("concrete"), view);
    const Gl& gl = offscreen.gl();
    gl.BindTexture(GL_TEXTURE_2D, renderer.styles().at(0).texture);
    const auto level_pixels = [&](int level) {
        Bitmap bitmap(mip_size(art::concrete.bitmap_size(), level));
        gl.GetTexImage(GL_TEXTURE_2D, level, GL_RGBA, GL_UNSIGNED_BYTE, bitmap.pixels.data());
        return bitmap;
    };
    const Bitmap full = level_pixels(0);
    for (const int level : {5, 6, 8}) {
        const Bitmap small = level_pixels(level);
        EXPECT_LE(largest_difference(small, area_filtered(full, small.size)), 1) << "level " << level;
    }
}

TEST_F(Baking, AViewOutOfRangeIsRefused) {
    EXPECT_THROW(renderer.prepare(Scene(), View{.camera = {{0, 0}, 0}}), Error);
    EXPECT_THROW(renderer.prepare(Scene(), View{.width = 0}), Error);
}

}  // namespace
}  // namespace scenery
