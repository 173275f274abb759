#pragma once

#include <thread>

#include "renderer/plan/draw_list.h"
#include "tests/gl/gl_test.h"
#include "tests/support/editing.h"

namespace scenery {

/// Walls in one style and many paints, that cover a square round the origin about twice.
inline Scene little_town(int walls, bool smooth) {
    Scene scene;
    scene.set_antialias(smooth);
    EditDice dice(1);
    const double reach = 15 * std::sqrt(walls);
    for (int wall = 0; wall < walls; ++wall) {
        const Color paint{static_cast<std::uint8_t>(dice.below(256)),
                          static_cast<std::uint8_t>(dice.below(256)), 90};
        scene.add_surface(0, {.finish = wall % 4 == 0 ? "paint" : "brick",
                              .tint = wall % 4 == 0 ? std::optional(paint) : std::nullopt,
                              .position = to_vec2(dice.point(-reach, reach)),
                              .size = to_vec2(dice.point(10, 80))});
    }
    return scene;
}

/// Draws frame after frame with one renderer, beside another that keeps nothing.
class KeptTest : public GlTest {
protected:
    void use(const RendererOptions& options, DrawingAim aim = DrawingAim::speed) {
        renderer.set_options(options);
        host.emplace(loader(), aim);
    }

    void frame(const Scene& scene, Pacing pacing = Pacing::one_bake_per_frame) {
        host->draw(renderer, scene, view, pacing);
    }

    /// Draws more frames for as long as the renderer asks for them.
    [[nodiscard]] Bitmap settled_picture(const Scene& scene, Pacing pacing = Pacing::one_bake_per_frame) {
        while (renderer.progress() == Progress::working) {
            std::this_thread::yield();
            frame(scene, pacing);
        }
        return host->read();
    }

    /// Leaves the view loaded, and its picture kept.
    void come_to_rest(const Scene& scene) {
        frame(scene, Pacing::settled);
        frame(scene);
    }

    [[nodiscard]] Bitmap fresh_picture(const Scene& scene) {
        // Other options make it forget every picture, and leave the styles, which take long to bake.
        RendererOptions options = renderer.options();
        options.pictures_budget_bytes += ++references_;
        reference_.set_options(options);
        offscreen.draw(reference_, scene, view, Pacing::settled);
        return offscreen.read();
    }

    [[nodiscard]] double share_drawn() const {
        return static_cast<double>(renderer.stats().pictures.pixels_drawn) / (view.width * view.height);
    }

    /// On a GPU, small scenes are drawn afresh: their pixels cost it nothing.
    [[nodiscard]] bool keeps_small_scenes() const { return offscreen.gl().is_llvmpipe; }

    /// Of the pixels, by more than `levels`.
    [[nodiscard]] static double share_off(const Bitmap& a, const Bitmap& b, int levels) {
        const auto* one = reinterpret_cast<const std::uint8_t*>(a.pixels.data());
        const auto* other = reinterpret_cast<const std::uint8_t*>(b.pixels.data());
        const std::size_t count = sizeof(Color) * a.pixels.size();
        int off = 0;
        for (std::size_t i = 0; i < count; ++i) off += std::abs(one[i] - other[i]) > levels ? 1 : 0;
        return off / static_cast<double>(count);
    }

    View view{.width = 202, .height = 150};
    std::optional<Offscreen> host{std::in_place, loader(), DrawingAim::speed};

private:
    Renderer reference_{loader()};
    std::size_t references_ = 0;
};

}  // namespace scenery
