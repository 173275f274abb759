#include <fmt/core.h>

#include <array>
#include <random>

#include "renderer/draw/sprites/picture_copies.h"
#include "tests/gl/gl_test.h"

namespace scenery {
namespace {

/// Opaque and translucent shapes of every sort, over one another, with trims and gradients.
Scene jumble_of_shapes(unsigned seed) {
    std::mt19937 random(seed);
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    const auto one_of = [&](const auto& choices) { return choices[random() % choices.size()]; };
    const auto any_tint = [&] {
        return one_of(std::array<Color, 3>{{{180, 80, 60}, {60, 120, 200}, {60, 120, 200, 120}}});
    };
    const std::array finishes{"brick", "carpet", "paint"};
    Scene scene;
    for (int count = 0; count < 24; ++count) {
        const Surface surface{.finish = one_of(finishes),
                              .tint = any_tint(),
                              .position = {between(-130, 90), between(-110, 60)},
                              .size = {between(0.2, 120), between(0.2, 120)},
                              .rotation = one_of(std::array{0.0, between(-180, 180)})};
        SurfaceShape shape{.shape = count % 3 == 1 ? BoxShape::ellipse : BoxShape::rectangle};
        if (count % 3 == 2) shape.path = fmt::format("M0 0 C{} 90 -40 70 80 {} Z", count * 9, count);
        if (count % 4 == 0)
            shape.trims = {{.finish = one_of(finishes), .tint = any_tint(), .width = between(0.3, 20)}};
        if (count % 5 == 0 && surface.finish == "paint")
            shape.gradient = Gradient{.to = {60, 30}, .stops = {{0, any_tint()}, {1, {255, 255, 255}}}};
        scene.add_shape(0, surface, shape);
    }
    return scene;
}

class DrawingShapes : public GlTest {
protected:
    View view{.camera = {{3.3, -7.1}, 1.13}, .width = 203, .height = 149};
};

TEST_F(DrawingShapes, NeedsNoDepthBuffer) {
    // softpipe blends in floats, which it rounds only when a piece of the picture leaves its cache.
    const int rounding = renderer.device() == "softpipe" ? 1 : 0;
    for (unsigned seed = 1; seed <= 12; ++seed) {
        const Scene scene = jumble_of_shapes(seed);
        view.antialias = seed % 3 != 0;
        const Bitmap with_depth = picture(scene, view);
        ASSERT_LE(largest_difference(picture_without_depth(scene, view), with_depth), rounding)
            << "seed " << seed;
    }
}

TEST_F(DrawingShapes, ACropIsThatPartOfTheWholePicture) {
    for (unsigned seed = 1; seed <= 12; ++seed) {
        const Scene scene = jumble_of_shapes(seed);
        view.crop.reset();
        const Bitmap whole = picture(scene, view);
        view.crop = Crop{64, 32, 97, 61};
        ASSERT_LE(largest_difference(picture(scene, view), cropped(whole, IntRect::at({64, 32}, {97, 61}))),
                  2)
            << "seed " << seed;
    }
}

TEST_F(DrawingShapes, EdgesStayInsideAViewOfAnOddSizeAndPlace) {
    const Scene scene = jumble_of_shapes(1);
    const Bitmap alone = picture(scene, view);
    const View frame{.width = view.width + 14, .height = view.height + 10, .clear_color = Color{1, 2, 3}};
    Bitmap expected = picture(Scene(), frame);
    for (int y = 0; y < view.height; ++y) {
        for (int x = 0; x < view.width; ++x) expected.at(x + 7, y + 5) = alone.at(x, y);
    }
    view.target_x = 7;
    view.target_y = 5;
    offscreen.bind({frame.width, frame.height});
    renderer.prepare(scene, view, Pacing::settled);
    renderer.draw();
    EXPECT_LE(largest_difference(offscreen.read(), expected), 1);
}

TEST_F(DrawingShapes, MeshesStayUnderTheirCapWithTheSamePixels) {
    constexpr std::size_t cap = 20'000;
    const Scene scene = jumble_of_shapes(2);
    Renderer capped(loader(), {.meshes_budget_bytes = cap});
    for (const double zoom : {0.1, 0.3, 1.0, 2.5}) {
        view.camera.zoom = zoom;
        const Bitmap expected = picture(scene, view);
        offscreen.draw(capped, scene, view, Pacing::settled);
        EXPECT_EQ(largest_difference(offscreen.read(), expected), 0);
        EXPECT_LE(capped.stats().meshes.resident_bytes, cap);
    }
    EXPECT_GT(capped.stats().meshes.evictions, 0U);
    EXPECT_GT(capped.stats().meshes.refused, 0U);
    EXPECT_GT(renderer.stats().meshes.resident_bytes, cap);
}

}  // namespace
}  // namespace scenery
