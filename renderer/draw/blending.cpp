#include "renderer/draw/blending.h"

namespace scenery {

void draw_blended(const Gl& gl, Blend blend, const DrawTarget& target, const std::function<void()>& draw) {
    switch (blend) {
        case Blend::normal: return draw();
        case Blend::add: gl.BlendFuncSeparate(GL_ONE, GL_ONE, GL_ONE, GL_ONE); break;
        case Blend::screen:
            gl.BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
            break;
        case Blend::multiply:
            gl.BlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
            break;
    }
    draw();
    if (blend == Blend::multiply && !target.is_opaque) {
        // The term for where nothing is behind it.
        gl.BlendFuncSeparate(GL_ONE_MINUS_DST_ALPHA, GL_ONE, GL_ONE_MINUS_DST_ALPHA, GL_ONE);
        draw();
    }
    gl.BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace scenery
