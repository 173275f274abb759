#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

#include "app/platform/headless_context.h"
#include "app/platform/offscreen.h"

namespace scenery {

/// A test with a headless context, which all tests share.
class GlTest : public testing::Test {
protected:
    [[nodiscard]] static GlLoader loader() {
        static const HeadlessContext context;
        return HeadlessContext::loader();
    }

    [[nodiscard]] Bitmap picture(const Scene& scene, const View& view) {
        offscreen.draw(renderer, scene, view, Pacing::settled);
        return offscreen.read();
    }

    [[nodiscard]] Bitmap picture_without_depth(const Scene& scene, const View& view) {
        offscreen.bind({view.width, view.height});
        renderer.prepare(scene, view, Pacing::settled);
        renderer.draw();
        return offscreen.read();
    }

    Renderer renderer{loader()};
    Offscreen offscreen{loader()};
};

/// In colour levels, over all channels.
[[nodiscard]] inline int largest_difference(const Bitmap& a, const Bitmap& b) {
    int largest = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const Color p = a.pixels[i];
        const Color q = b.pixels[i];
        largest = std::max(
            {largest, std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b), std::abs(p.a - q.a)});
    }
    return largest;
}

}  // namespace scenery
