#include "renderer/draw/quad_mesh.h"

#include "materials/color.h"

namespace scenery {

QuadMesh::QuadMesh(const Gl& gl)
    : gl_(gl),
      upright_{{gl,
                sizeof(Vertex),
                {{2, GL_FLOAT, offsetof(Vertex, pixel)},
                 {1, GL_FLOAT, offsetof(Vertex, depth)},
                 {4, GL_UNSIGNED_BYTE, offsetof(Vertex, color)},
                 {2, GL_FLOAT, offsetof(Vertex, uv_origin)}}}},
      turned_{{gl,
               sizeof(TurnedVertex),
               {{2, GL_FLOAT, offsetof(Vertex, pixel)},
                {1, GL_FLOAT, offsetof(Vertex, depth)},
                {4, GL_UNSIGNED_BYTE, offsetof(Vertex, color)},
                {2, GL_FLOAT, offsetof(Vertex, uv_origin)},
                {4, GL_FLOAT, offsetof(TurnedVertex, box.x_normal)},
                {4, GL_FLOAT, offsetof(TurnedVertex, box.edges)}}}} {}

void QuadMesh::draw(const QuadList& list, const QuadRun& run) {
    for (const std::uint32_t index : run) {
        const Quad& quad = list.quads[index];
        const float depth = depth_among(index + 0.5, list.quads.size());
        const Color color = quad.color.a == 255 ? quad.color : premultiplied(quad.color);
        if (quad.box == Quad::upright) {
            for (const IntRect& piece : list.pieces_of(quad)) {
                for (const glm::ivec2 corner : piece.corners())
                    upright_.corners.push_back({corner, depth, color, quad.uv_origin});
            }
            continue;
        }
        const OrientedBox& box = list.boxes[quad.box];
        if (!quad.cut) {
            for (const IntRect& piece : list.pieces_of(quad)) {
                for (const glm::ivec2 corner : piece.corners())
                    turned_.corners.push_back({{corner, depth, color, quad.uv_origin}, box});
            }
            continue;
        }
        for (const glm::vec2 corner : box.edges.grown(1).corners())
            turned_.corners.push_back({{box.to_pixel(corner), depth, color, quad.uv_origin}, box});
    }
    upright_.draw();
    turned_.draw();
}

void QuadMesh::draw(const QuadList& list, std::span<const Occluder> occluders) {
    for (const auto& [index, pixels] : occluders) {
        // Just behind its quad. The corners are not the quad's own, so `invariant` does not promise a tie.
        const float depth = depth_among(index + 0.75, list.quads.size());
        for (const glm::ivec2 corner : pixels.corners()) upright_.corners.push_back({corner, depth, {}, {}});
    }
    upright_.draw();
}

void QuadMesh::draw(std::span<const EdgeBlock> blocks) {
    if (!edges_) {
        edges_.emplace(VertexStream{gl_,
                                    sizeof(EdgeBlock),
                                    {{2, GL_FLOAT, offsetof(EdgeBlock, corner)},
                                     {4, GL_UNSIGNED_BYTE, offsetof(EdgeBlock, color)},
                                     {4, GL_UNSIGNED_INT, offsetof(EdgeBlock, opacities)},
                                     {2, GL_FLOAT, offsetof(EdgeBlock, aligned)},
                                     {4, GL_FLOAT, offsetof(EdgeBlock, x_normal)}}});
    }
    edges_->set_vertices(std::as_bytes(blocks));
    edges_->draw_points(blocks.size());
}

}  // namespace scenery
