#include "renderer/draw/blending.h"

namespace scenery {

void draw_blended(const Gl& gl, Blend blend, const DrawTarget& target, const std::function<void()>& draw,
                  const std::function<void()>& draw_over_white) {
    if (blend == Blend::normal) return draw();
    if (blend == Blend::multiply) {
        gl.BlendFuncSeparate(GL_DST_COLOR, draw_over_white ? GL_ZERO : GL_ONE_MINUS_SRC_ALPHA, GL_ZERO,
                             GL_ONE);
        draw_over_white ? draw_over_white() : draw();
        // The term for where nothing is behind it.
        gl.BlendFuncSeparate(GL_ONE_MINUS_DST_ALPHA, GL_ONE, GL_ONE_MINUS_DST_ALPHA, GL_ONE);
        if (!target.is_opaque) draw();
    } else {
        const GLenum kept = blend == Blend::add ? GL_ONE : GL_ONE_MINUS_SRC_COLOR;
        gl.BlendFuncSeparate(GL_ONE, kept, GL_ONE, kept);
        draw();
    }
    gl.BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace scenery
