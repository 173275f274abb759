#include <array>
#include <cmath>

#include "renderer/geometry/viewport.h"
#include "renderer/gl/program.h"
#include "renderer/gl/vertex_stream.h"
#include "tests/gl/gl_test.h"
#include "tests/support/finishes.h"

namespace scenery {
namespace {

double rms_error(const Bitmap& a, const Bitmap& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const Color p = a.pixels[i];
        const Color q = b.pixels[i];
        sum += (p.r - q.r) * (p.r - q.r) + (p.g - q.g) * (p.g - q.g) + (p.b - q.b) * (p.b - q.b);
    }
    return std::sqrt(sum / static_cast<double>(3 * a.pixels.size()));
}

class PictureQuality : public GlTest, public testing::WithParamInterface<std::string> {
protected:
    PictureQuality() {
        scene.add_surface(
            0, {.finish = GetParam(), .kind = Kind::wall, .position = {-1e5, -1e5}, .size = {2e5, 2e5}});
    }

    /// Small when far out, to keep the supersampled picture small.
    static View view_at(double zoom) {
        const int side = static_cast<int>(std::clamp(600 * zoom, 40.0, 200.0));
        return {.camera = {{123.4, -56.7}, zoom}, .width = side, .height = side};
    }

    Bitmap supersampled(View view) {
        const glm::ivec2 size{view.width, view.height};
        const int samples = std::max(3, static_cast<int>(std::ceil(bake_density / view.camera.zoom)));
        view.camera.zoom *= samples;
        view.width = view.height = size.x * samples;
        view.direct = true;
        return area_filtered(picture(scene, view), size);
    }

    /// The baked texture on one quad, with the level of detail left to GL.
    Bitmap trilinear(const View& view) {
        const Gl& gl = offscreen.gl();
        const glm::dvec2 period = find_built_in_finish(GetParam())->period;
        const Rect world = Viewport::of(view.camera, {view.width, view.height}).visible();
        const auto uv = Rect{world.min / period, world.max / period}.corners();
        const std::array<glm::vec4, 4> corners{
            {{-1, 1, uv[0]}, {1, 1, uv[1]}, {1, -1, uv[2]}, {-1, -1, uv[3]}}};
        const Program program(gl, "floor.vert", "floor.frag");
        const VertexStream stream(gl, sizeof(glm::vec4), {{4, GL_FLOAT, 0}});
        stream.set_vertices(std::as_bytes(std::span(corners)));
        stream.set_indices(std::array<std::uint32_t, 6>{0, 1, 2, 0, 2, 3});
        offscreen.bind({view.width, view.height});
        gl.Viewport(0, 0, view.width, view.height);
        gl.BindTexture(GL_TEXTURE_2D, renderer.styles().at(0).texture);
        program.use();
        stream.draw_triangles(0, 6);
        return offscreen.read();
    }

    Scene scene;
};

TEST_P(PictureQuality, IsAsNearToTheTruthAsTrilinearFiltering) {
    // 0.275 and 0.6 lie where the levels are blended, and just before.
    for (const double zoom : {0.05, 0.09, 0.15, 0.275, 0.4, 0.6, 1.1, 1.37, 2.5, 6.0}) {
        const View view = view_at(zoom);
        const Bitmap ours = picture(scene, view);
        const Bitmap plain = trilinear(view);
        const Bitmap truth = supersampled(view);
        EXPECT_LE(rms_error(ours, truth), 1.1 * rms_error(plain, truth)) << "zoom " << view.camera.zoom;
    }
}

TEST_P(PictureQuality, ASlowZoomDoesNotPop) {
    // A step moves no pixel by more than a twentieth of one, so a change of level would stand out.
    constexpr double step = 1.002;
    View view{.camera = {{123.4, -56.7}, 0.45}, .width = 48, .height = 48};
    Bitmap last = picture(scene, view);
    const double contrast = rms_error(last, Bitmap(last.size, area_filtered(last, {1, 1}).pixels[0]));
    while (view.camera.zoom < 1.4) {
        view.camera.zoom *= step;
        const Bitmap next = picture(scene, view);
        ASSERT_LT(rms_error(last, next), 0.5 + 0.06 * contrast) << "zoom " << view.camera.zoom;
        last = next;
    }
}

INSTANTIATE_TEST_SUITE_P(Finishes, PictureQuality, testing::ValuesIn(drawn_finish_names()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace scenery
