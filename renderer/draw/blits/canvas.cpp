#include "renderer/draw/blits/canvas.h"

#include <algorithm>

namespace scenery {
namespace {

IntRect pixels_drawn_on(const DrawList& list) {
    if (list.clear || !list.layers.empty()) return {{0, 0}, list.size};
    IntRect bounds = list.quads.quads.front().pixels;
    for (const Quad& quad : list.quads.quads) bounds = bounds.united(quad.pixels);
    return bounds.moved(-list.margin);
}

}  // namespace

std::optional<WantedPicture> canvas_for(const Gl& gl, const DrawList& list) {
    if (!gl.is_llvmpipe || !has_blits(list) || blends_with_host(list)) return std::nullopt;
    return WantedPicture{
        picture_key(PictureKind::canvas, {std::bit_cast<std::uint64_t>(list.size), list.use_depth ? 1U : 0U}),
        list.size, list.use_depth, true};
}

DrawCounts draw_for_host(const Gl& gl, const DrawList& list, const PictureStore& pictures,
                         ListDrawer& drawer) {
    const IntRect whole{{0, 0}, list.size};
    const std::optional<WantedPicture> wanted = canvas_for(gl, list);
    const RenderTarget* canvas = wanted ? pictures.find(wanted->key) : nullptr;
    if (!canvas || is_quick_to_blit_into(gl)) return drawer.draw(list, list.origin, whole, nullptr);

    const GLuint host = gl.draw_framebuffer;
    if (!list.clear) {
        canvas->draw_into(RenderTarget::Depth::none);
        gl.ClearColor(0, 0, 0, 0);
        gl.Clear(GL_COLOR_BUFFER_BIT);
    }
    DrawCounts counts = drawer.draw(list, {0, 0}, whole, canvas);
    gl.draw_into(host);
    const PicturesDraw copy{{{wanted->key, pixels_drawn_on(list)}}, Filter::nearest, list.clear.has_value()};
    drawer.draw({.size = list.size, .layers = {{0, copy}}}, list.origin, whole, nullptr);
    return counts;
}

}  // namespace scenery
