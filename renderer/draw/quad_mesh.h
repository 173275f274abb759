#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "renderer/draw/quad_stream.h"
#include "renderer/plan/quad_batches.h"

namespace scenery {

/// The depth of what has `quads_in_front` of `quad_count` quads before it. A quad itself is at its index plus
/// a half.
[[nodiscard]] inline float depth_among(double quads_in_front, std::size_t quad_count) {
    return static_cast<float>((quads_in_front + 1) / static_cast<double>(quad_count + 2) * 2 - 1);
}

/// Turns quads into vertices and draws them, in one call, with whatever program is in use.
class QuadMesh {
public:
    explicit QuadMesh(const Gl& gl);

    void draw(const QuadList& list, const QuadRun& run);
    /// Rectangles at the depths of their quads.
    void draw(const QuadList& list, std::span<const Occluder> occluders);
    /// As points, whose size the program must be let set.
    void draw(std::span<const EdgeBlock> blocks);

private:
    struct Vertex {
        glm::vec2 pixel;
        float depth;
        Color color;
        glm::vec2 uv_origin;
    };
    struct TurnedVertex {
        Vertex vertex;
        OrientedBox box;
    };

    const Gl& gl_;
    QuadStream<Vertex> upright_;
    QuadStream<TurnedVertex> turned_;
    std::optional<VertexStream> edges_;  ///< Made when it is first used.
};

}  // namespace scenery
