#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "renderer/gl/vertex_stream.h"
#include "renderer/plan/quad_batches.h"

namespace scenery {

/// The depth of what has `quads_in_front` of `quad_count` quads before it. A quad itself is at its index plus
/// a half.
[[nodiscard]] inline float depth_among(double quads_in_front, std::size_t quad_count) {
    return static_cast<float>((quads_in_front + 1) / static_cast<double>(quad_count + 2) * 2 - 1);
}

/// A frame's quads as vertices, in the order of drawing. Upright and turned ones have a buffer each.
class QuadMesh {
public:
    /// Quads that one draw call takes.
    struct Batch {
        std::uint32_t lead = 0;  ///< The index of its first quad in the list.
        bool turned = false;
        std::size_t first = 0;  ///< In its buffer.
        std::size_t count = 0;
    };

    explicit QuadMesh(const Gl& gl);

    void clear();
    /// Appends the quads with these indices, which are all upright or all turned.
    [[nodiscard]] Batch add(const QuadList& list, std::span<const std::uint32_t> quads);
    /// Appends rectangles at the depths of their quads.
    [[nodiscard]] Batch add(const QuadList& list, std::span<const Occluder> occluders);
    void upload();
    void draw(const Batch& batch) const;

private:
    struct Vertex {
        glm::vec2 pixel;
        float depth;
        Color color;
        glm::vec2 uv_origin;
    };
    struct TurnedVertex {
        Vertex vertex;
        Turn turn;
    };

    const VertexStream upright_stream_;
    const VertexStream turned_stream_;
    std::vector<Vertex> upright_;
    std::vector<TurnedVertex> turned_;
    std::size_t indexed_quads_ = 0;
};

}  // namespace scenery
