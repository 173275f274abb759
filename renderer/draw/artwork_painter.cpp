#include "renderer/draw/artwork_painter.h"

#include <array>
#include <cmath>

#include "renderer/gl/vertex_stream.h"

namespace scenery {

ArtworkPainter::ArtworkPainter(const Gl& gl) : gl_(gl), program_(gl, "artwork.vert", "artwork.frag") {}

void ArtworkPainter::paint(const Artwork& artwork, const Transform& to_pixels, const IntRect& area,
                           std::size_t first_triangle, std::size_t most_triangles) const {
    const glm::ivec2 size = area.size();
    gl_.Viewport(area.min.x, area.min.y, size.x, size.y);
    gl_.Scissor(area.min.x, area.min.y, size.x, size.y);
    gl_.Enable(GL_SCISSOR_TEST);
    const glm::vec4 ground = to_fractions(artwork.ground);
    gl_.ClearColor(ground.r, ground.g, ground.b, 1);
    if (first_triangle == 0) gl_.Clear(GL_COLOR_BUFFER_BIT);

    const VertexStream stream(gl_, sizeof(ArtVertex),
                              {{2, GL_FLOAT, offsetof(ArtVertex, position)},
                               {2, GL_FLOAT, offsetof(ArtVertex, fringe)},
                               {4, GL_UNSIGNED_BYTE, offsetof(ArtVertex, color)}});
    stream.set_vertices(std::as_bytes(std::span(artwork.vertices)));
    stream.set_indices(artwork.indices);

    const Transform to_clip = Transform::of({-1, -1}, 0, 2.0 / glm::dvec2(size)) * to_pixels;
    const std::array<glm::vec2, 3> columns{to_clip.x_axis, to_clip.y_axis, to_clip.origin};
    const double density = std::max<double>(std::hypot(to_pixels.x_axis.x, to_pixels.x_axis.y), bake_density);
    program_.use();
    gl_.UniformMatrix3x2fv(program_.uniform("to_clip"), 1, GL_FALSE, &columns[0].x);
    gl_.Uniform1f(program_.uniform("fringe_width"), static_cast<float>(1 / density));
    gl_.Enable(GL_BLEND);
    stream.draw_triangles(3 * first_triangle,
                          3 * std::min(most_triangles, artwork.indices.size() / 3 - first_triangle));
    gl_.Disable(GL_SCISSOR_TEST);
}

void grow_target(const Gl& gl, std::optional<RenderTarget>& target, glm::ivec2 size) {
    if (target && size.x <= target->size().x && size.y <= target->size().y) return;
    if (target) size = {std::max(size.x, target->size().x), std::max(size.y, target->size().y)};
    target.reset();
    target.emplace(gl, size);
}

}  // namespace scenery
