#pragma once

#include "renderer/gl/handles.h"
#include "renderer/plan/tiles/tile_needs.h"

namespace scenery {

/// Quads that one call draws.
struct MeshRun {
    glm::ivec2 order{0};  ///< That of its first cell, where tiles overlap.
    std::uint32_t atlas = 0;
    int first_quad = 0;
    int quads = 0;
};

/// Four vertices a tile.
struct ChunkMesh {
    Buffer vertices;
    std::vector<MeshRun> runs;
    glm::dvec2 origin{0};           ///< In the layer's pixels.
    std::vector<Rect> quad_bounds;  ///< Likewise. Only if it is drawn in strips, which all share it.
};

/// A corner of the grid near `point`. Offsets between such corners are exact as floats, so that a vertex that
/// two chunks share comes out the same in both.
[[nodiscard]] glm::dvec2 grid_corner_near(glm::dvec2 point, const TileGrid& grid);

[[nodiscard]] ChunkMesh build_chunk_mesh(const Gl& gl, const TileChunk& chunk, const MeshPass& pass,
                                         const TilemapLayer& layer);

}  // namespace scenery
