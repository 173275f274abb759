#pragma once

#include <scenery/types.h>

#include <cstddef>
#include <cstdint>
#include <glm/vec4.hpp>
#include <initializer_list>
#include <span>

#include "renderer/gl/handles.h"

namespace scenery {

/// A vertex array with its vertex and index buffers. Every call leaves it bound.
class VertexStream {
public:
    /// Bytes are read as fractions of 255, unsigned ints as integers, and all else as floats.
    struct Attribute {
        GLint count;
        GLenum type;
        std::size_t offset;
    };

    /// The attributes take locations from 0.
    VertexStream(const Gl& gl, std::size_t stride, std::initializer_list<Attribute> attributes);

    void set_vertices(std::span<const std::byte> vertices) const;
    void set_indices(std::span<const std::uint32_t> indices) const;
    void draw_triangles(std::size_t first_index, std::size_t index_count) const;
    /// From the first index on, in one call that the driver takes as several of at most `most_indices`.
    void draw_triangles_in_parts(std::size_t index_count, std::size_t most_indices) const;
    void draw_points(std::size_t count) const;

private:
    const Gl& gl_;
    VertexArray array_;
    Buffer vertices_;
    Buffer indices_;
};

/// Each channel from 0 to 1, as GL takes colours.
[[nodiscard]] inline glm::vec4 to_fractions(Color color) {
    return glm::vec4(color.r, color.g, color.b, color.a) / 255.0F;
}

}  // namespace scenery
