#include <array>
#include <random>

#include "tests/gl/gl_test.h"

namespace scenery {
namespace {

using DrawingOrder = GlTest;

std::vector<Surface> random_surfaces(std::mt19937& random) {
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    const auto one_of = [&](const auto& choices) { return choices[random() % choices.size()]; };
    std::vector<Surface> surfaces(40);
    for (Surface& surface : surfaces) {
        surface.finish = one_of(std::array{"brick", "carpet", "paint"});
        surface.tint = one_of(std::array<Color, 2>{{{180, 80, 60}, {60, 120, 200}}});
        surface.tint->a = one_of(std::array<std::uint8_t, 4>{255, 255, 255, 120});
        surface.position = {between(-250, 150), between(-250, 150)};
        surface.size = {between(0.2, 220), between(0.2, 220)};
        surface.rotation = one_of(std::array{0.0, 0.0, 90.0, between(-180, 180)});
        surface.motif_origin_offset = {one_of(std::array{0.0, between(0, 99)}), 0};
    }
    return surfaces;
}

TEST_F(DrawingOrder, HidingAndBatchingGiveThePixelsOfPlainBackToFrontDrawing) {
    for (unsigned seed = 1; seed <= 25; ++seed) {
        std::mt19937 random(seed);
        const std::vector<Surface> surfaces = random_surfaces(random);
        View view{.camera = {{3.3, -7.1}, std::uniform_real_distribution(0.3, 3.0)(random)},
                  .width = 200,
                  .height = 150};
        view.antialias = false;
        Scene all;
        for (const Surface& surface : surfaces) all.add_surface(0, surface);
        const Bitmap with_depth = picture(all, view);

        offscreen.bind({view.width, view.height});
        renderer.prepare(all, view, Pacing::settled);
        renderer.draw();
        const Bitmap without_depth = offscreen.read();

        // Each surface in a scene of its own, where nothing can hide it or share its batch.
        offscreen.bind({view.width, view.height});
        for (const Surface& surface : surfaces) {
            Scene alone;
            alone.add_surface(0, surface);
            renderer.prepare(alone, view, Pacing::settled);
            renderer.draw();
            view.clear = false;
        }
        const Bitmap plain = offscreen.read();
        ASSERT_EQ(largest_difference(with_depth, plain), 0) << "seed " << seed;
        ASSERT_EQ(largest_difference(without_depth, plain), 0) << "seed " << seed;
    }
}

TEST_F(DrawingOrder, OverlappingOpaqueSurfacesShadeEachPixelOnce) {
    Scene scene;
    for (int i = 0; i < 8; ++i) {
        scene.add_surface(0, {.finish = i % 2 == 0 ? "brick" : "carpet",
                              .position = {20.0 * i, 20.0 * i},
                              .size = {256.0 - 30 * i, 256.0 - 30 * i}});
    }
    const View view{.camera = {{128, 128}, 1}, .width = 256, .height = 256};

    // Counts the samples that pass while colour is being written.
    static GLuint shaded = 0;
    static const Gl* real = nullptr;
    real = &offscreen.gl();
    static constexpr auto counting_draw = +[](GLenum mode, GLsizei count, GLenum type, const void* first) {
        GLuint query = 0;
        GLuint passed = 0;
        std::array<GLboolean, 4> mask{};
        real->GenQueries(1, &query);
        real->BeginQuery(GL_SAMPLES_PASSED, query);
        real->DrawElements(mode, count, type, first);
        real->EndQuery(GL_SAMPLES_PASSED);
        real->GetQueryObjectuiv(query, GL_QUERY_RESULT, &passed);
        real->DeleteQueries(1, &query);
        real->GetBooleanv(GL_COLOR_WRITEMASK, mask.data());
        if (mask[0] == GL_TRUE) shaded += passed;
    };
    Renderer counted([](const char* name) {
        return std::string_view(name) == "glDrawElements" ? reinterpret_cast<GlFunction>(counting_draw)
                                                          : loader()(name);
    });
    counted.prepare(scene, view, Pacing::settled);
    shaded = 0;
    offscreen.draw(counted, scene, view, Pacing::settled);
    EXPECT_EQ(shaded, 256U * 256U);
}

}  // namespace
}  // namespace scenery
