#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "renderer/gl/vertex_stream.h"

namespace scenery {

/// Kept between frames for its memory and its indices, which only ever grow.
template <typename Corner>
struct QuadStream {
    VertexStream buffers;
    std::vector<Corner> corners;
    std::size_t indexed_corners = 0;

    /// Draws `corners`, four a quad, and clears them. The driver is given `most_quads` at a time.
    void draw(std::size_t most_quads = SIZE_MAX) {
        if (corners.empty()) return;
        if (corners.size() > indexed_corners) {
            indexed_corners = std::bit_ceil(corners.size());
            std::vector<std::uint32_t> indices;
            indices.reserve(indexed_corners / 4 * 6);
            for (std::uint32_t first = 0; first < indexed_corners; first += 4) {
                indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
            }
            buffers.set_indices(indices);
        }
        buffers.set_vertices(std::as_bytes(std::span(corners)));
        const std::size_t quads = corners.size() / 4;
        quads <= most_quads ? buffers.draw_triangles(0, 6 * quads)
                            : buffers.draw_triangles_in_parts(6 * quads, 6 * most_quads);
        corners.clear();
    }
};

}  // namespace scenery
