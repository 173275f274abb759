#include "renderer/gl/vertex_stream.h"

#include <algorithm>
#include <vector>

namespace scenery {

VertexStream::VertexStream(const Gl& gl, std::size_t stride, std::initializer_list<Attribute> attributes)
    : gl_(gl), array_(gl), vertices_(gl), indices_(gl) {
    gl.BindVertexArray(array_.name());
    gl.BindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    GLuint location = 0;
    for (const Attribute& attribute : attributes) {
        gl.EnableVertexAttribArray(location);
        if (attribute.type == GL_UNSIGNED_INT) {
            gl.VertexAttribIPointer(location++, attribute.count, attribute.type, static_cast<GLsizei>(stride),
                                    reinterpret_cast<const void*>(attribute.offset));
            continue;
        }
        gl.VertexAttribPointer(location++, attribute.count, attribute.type,
                               attribute.type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE,
                               static_cast<GLsizei>(stride), reinterpret_cast<const void*>(attribute.offset));
    }
}

void VertexStream::set_vertices(std::span<const std::byte> vertices) const {
    gl_.BindVertexArray(array_.name());
    gl_.BindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    gl_.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size()), vertices.data(),
                   GL_STREAM_DRAW);
}

void VertexStream::set_indices(std::span<const std::uint32_t> indices) const {
    gl_.BindVertexArray(array_.name());
    gl_.BufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
                   GL_STATIC_DRAW);
}

void VertexStream::draw_triangles(std::size_t first_index, std::size_t index_count) const {
    gl_.BindVertexArray(array_.name());
    gl_.DrawElements(GL_TRIANGLES, static_cast<GLsizei>(index_count), GL_UNSIGNED_INT,
                     reinterpret_cast<const void*>(first_index * sizeof(std::uint32_t)));
}

void VertexStream::draw_triangles_in_parts(std::size_t index_count, std::size_t most_indices) const {
    std::vector<GLsizei> counts;
    std::vector<const void*> starts;
    for (std::size_t first = 0; first < index_count; first += most_indices) {
        counts.push_back(static_cast<GLsizei>(std::min(most_indices, index_count - first)));
        starts.push_back(reinterpret_cast<const void*>(first * sizeof(std::uint32_t)));
    }
    gl_.BindVertexArray(array_.name());
    gl_.MultiDrawElements(GL_TRIANGLES, counts.data(), GL_UNSIGNED_INT, starts.data(),
                          static_cast<GLsizei>(counts.size()));
}

void VertexStream::draw_points(std::size_t count) const {
    gl_.BindVertexArray(array_.name());
    gl_.DrawArrays(GL_POINTS, 0, static_cast<GLsizei>(count));
}

}  // namespace scenery
