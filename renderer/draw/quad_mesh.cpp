#include "renderer/draw/quad_mesh.h"

#include <bit>

#include "materials/color.h"

namespace scenery {

QuadMesh::QuadMesh(const Gl& gl)
    : upright_stream_(gl, sizeof(Vertex),
                      {{2, GL_FLOAT, offsetof(Vertex, pixel)},
                       {1, GL_FLOAT, offsetof(Vertex, depth)},
                       {4, GL_UNSIGNED_BYTE, offsetof(Vertex, color)},
                       {2, GL_FLOAT, offsetof(Vertex, uv_origin)}}),
      turned_stream_(gl, sizeof(TurnedVertex),
                     {{2, GL_FLOAT, offsetof(Vertex, pixel)},
                      {1, GL_FLOAT, offsetof(Vertex, depth)},
                      {4, GL_UNSIGNED_BYTE, offsetof(Vertex, color)},
                      {2, GL_FLOAT, offsetof(Vertex, uv_origin)},
                      {2, GL_FLOAT, offsetof(TurnedVertex, turn.axis)},
                      {4, GL_FLOAT, offsetof(TurnedVertex, turn.edges)}}) {}

void QuadMesh::clear() {
    upright_.clear();
    turned_.clear();
}

QuadMesh::Batch QuadMesh::add(const QuadList& list, std::span<const std::uint32_t> quads) {
    const bool turned = list.quads[quads.front()].turn != Quad::upright;
    const Batch batch{quads.front(), turned, (turned ? turned_.size() : upright_.size()) / 4, quads.size()};
    for (const std::uint32_t index : quads) {
        const Quad& quad = list.quads[index];
        Vertex vertex{{},
                      depth_among(index + 0.5, list.quads.size()),
                      quad.color.a == 255 ? quad.color : premultiplied(quad.color),
                      quad.uv_origin};
        if (!turned) {
            for (const glm::ivec2 corner : quad.pixels.corners()) {
                vertex.pixel = corner;
                upright_.push_back(vertex);
            }
            continue;
        }
        const Turn& turn = list.turns[quad.turn];
        for (const glm::vec2 corner : turn.edges.grown(1).corners()) {
            vertex.pixel = turn.axis * corner.x + glm::vec2(-turn.axis.y, turn.axis.x) * corner.y;
            turned_.push_back({vertex, turn});
        }
    }
    return batch;
}

QuadMesh::Batch QuadMesh::add(const QuadList& list, std::span<const Occluder> occluders) {
    const Batch batch{0, false, upright_.size() / 4, occluders.size()};
    for (const auto& [index, pixels] : occluders) {
        for (const glm::ivec2 corner : pixels.corners())
            upright_.push_back({corner, depth_among(index + 0.5, list.quads.size()), {}, {}});
    }
    return batch;
}

void QuadMesh::upload() {
    if (const std::size_t quads = std::max(upright_.size(), turned_.size()) / 4; quads > indexed_quads_) {
        indexed_quads_ = std::bit_ceil(quads);
        std::vector<std::uint32_t> indices;
        indices.reserve(6 * indexed_quads_);
        for (std::uint32_t first = 0; first < 4 * indexed_quads_; first += 4) {
            indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        }
        upright_stream_.set_indices(indices);
        turned_stream_.set_indices(indices);
    }
    if (!upright_.empty()) upright_stream_.set_vertices(std::as_bytes(std::span(upright_)));
    if (!turned_.empty()) turned_stream_.set_vertices(std::as_bytes(std::span(turned_)));
}

void QuadMesh::draw(const Batch& batch) const {
    (batch.turned ? turned_stream_ : upright_stream_).draw_triangles(6 * batch.first, 6 * batch.count);
}

}  // namespace scenery
