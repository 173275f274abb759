#include "app/cli/floor_quad.h"

#include <array>

#include "cache/hash.h"
#include "materials/art/artists.h"
#include "renderer/draw/mip_texture.h"
#include "renderer/geometry/viewport.h"
#include "renderer/plan/quad_planner.h"

namespace scenery {

FloorQuad::FloorQuad(const Gl& gl)
    : gl_(gl), program_(gl, "floor.vert", "floor.frag"), stream_(gl, sizeof(glm::vec4), {{4, GL_FLOAT, 0}}) {
    Bitmap noise(art::brick.bitmap_size());
    std::uint64_t hash = 0;
    for (Color& texel : noise.pixels) {
        hash = hash_combine(hash, 1);
        texel = {static_cast<std::uint8_t>(hash), static_cast<std::uint8_t>(hash >> 8),
                 static_cast<std::uint8_t>(hash >> 16)};
    }
    texture_ = upload_mips(gl, repeating_mips(std::move(noise)), GL_REPEAT);
    stream_.set_indices(std::array<std::uint32_t, 6>{0, 1, 2, 0, 2, 3});
}

void FloorQuad::draw(const View& view) const {
    const glm::dvec2 period = art::brick.period();
    const Rect world = Viewport::of(view.camera, {view.width, view.height}).visible();
    const auto uv = Rect::at(within_one_repeat(world.min / period), world.size() / period).corners();
    const std::array<glm::vec4, 4> corners{{{-1, 1, uv[0]}, {1, 1, uv[1]}, {1, -1, uv[2]}, {-1, -1, uv[3]}}};
    gl_.Viewport(0, 0, view.width, view.height);
    gl_.BindTexture(GL_TEXTURE_2D, texture_.name());
    program_.use();
    stream_.set_vertices(std::as_bytes(std::span(corners)));
    stream_.draw_triangles(0, 6);
}

}  // namespace scenery
