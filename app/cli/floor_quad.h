#pragma once

#include "renderer/gl/program.h"
#include "renderer/gl/vertex_stream.h"

namespace scenery {

/// The benchmark's yardstick: one full-screen, opaque, trilinear, repeating 1600 x 608 quad, drawn plainly.
class FloorQuad {
public:
    explicit FloorQuad(const Gl& gl);

    /// Into the bound framebuffer.
    void draw(const View& view) const;

private:
    const Gl& gl_;
    Program program_;
    VertexStream stream_;
    Texture texture_;
};

}  // namespace scenery
