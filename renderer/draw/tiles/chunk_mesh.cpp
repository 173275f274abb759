#include "renderer/draw/tiles/chunk_mesh.h"

#include <glm/common.hpp>

namespace scenery {
namespace {

struct OrderedQuad {
    glm::ivec2 order;
    TileQuad quad;
};

/// `tile_edge_bias` rounds half a pixel on. Tiled rounds back what is just short of a half, and the half
/// itself along an axis that is mirrored.
TileQuad with_ties_settled(TileQuad quad) {
    Transform& place = quad.place;
    if (place.x_axis.y != 0 || place.y_axis.x != 0) return quad;
    const glm::dvec2 size(place.x_axis.x, place.y_axis.y);
    for (const int axis : {0, 1}) {
        const double short_of_half = 0.5 - glm::fract(place.origin[axis]);
        const bool rounds_back = size[axis] < 0 ? short_of_half >= 0 : short_of_half > 0;
        if (rounds_back && short_of_half < 2 * tile_edge_bias) place.origin[axis] -= 3 * tile_edge_bias;
    }
    return quad;
}

std::vector<OrderedQuad> quads_to_draw(const TileChunk& chunk, const MeshPass& pass, const TileMap& map) {
    const TileTable& tiles = *map.tiles;
    std::vector<OrderedQuad> quads;
    quads.reserve(chunk.quads);
    const auto add = [&](glm::ivec2 order, const TileQuad& quad) {
        const Tile& tile = tiles[quad.number];
        if (!tile.blank && (tile.animated || !pass.only_animated)) quads.push_back({order, quad});
    };
    for (const TileQuad& quad : chunk.placed) add({0, 0}, quad);
    for (int index = 0; index < std::ssize(chunk.cells); ++index) {
        if (chunk.cells[index] == 0) continue;
        const glm::ivec2 cell = chunk.cell(index);
        add(pass.overlapping ? map.grid.draw_order(cell) : glm::ivec2(0),
            quad_of_cell(map.grid, tiles, cell, chunk.cells[index]));
    }
    // Tiles that cannot overlap may go in any order, so take the one that needs the fewest calls.
    if (pass.overlapping) {
        std::ranges::stable_sort(quads, {},
                                 [](const OrderedQuad& one) { return std::pair(one.order.y, one.order.x); });
    } else if (chunk.atlases.size() > 1) {
        std::ranges::stable_sort(quads, {},
                                 [&](const OrderedQuad& one) { return tiles[one.quad.number].atlas; });
    }
    return quads;
}

}  // namespace

glm::dvec2 grid_corner_near(glm::dvec2 point, const TileGrid& grid) {
    return glm::floor(point / glm::dvec2(grid.cell_size)) * glm::dvec2(grid.cell_size);
}

ChunkMesh build_chunk_mesh(const Gl& gl, const TileChunk& chunk, const MeshPass& pass,
                           const TilemapLayer& layer) {
    const TileMap& map = *pass.map;
    const glm::dvec2 stretch = cell_stretch(layer);
    ChunkMesh mesh{.vertices = Buffer(gl), .origin = grid_corner_near(chunk.bounds.min, map.grid)};
    std::vector<TileVertex> vertices;
    vertices.reserve(std::size_t{4} * chunk.quads);
    for (auto [order, quad] : quads_to_draw(chunk, pass, map)) {
        if (pass.strip) mesh.quad_bounds.push_back(quad.place(Rect{{0, 0}, {1, 1}}));
        if (!chunk.placed.empty()) quad = with_ties_settled(quad);
        const std::uint32_t atlas = (*map.tiles)[quad.number].atlas;
        if (mesh.runs.empty() || mesh.runs.back().atlas != atlas || mesh.runs.back().order.y != order.y)
            mesh.runs.push_back({order, atlas, static_cast<int>(vertices.size() / 4)});
        ++mesh.runs.back().quads;
        const std::uint32_t place = quad.number - map.tiles->atlases()[atlas].first;
        for (const unsigned corner : {0U, 1U, 3U, 2U}) {
            vertices.push_back({(quad.place(glm::dvec2(corner & 1, corner >> 1)) - mesh.origin) * stretch,
                                static_cast<float>(place * 4 + corner),
                                static_cast<float>(quad.alpha) / 255});
        }
    }
    gl.BindBuffer(GL_ARRAY_BUFFER, mesh.vertices.name());
    gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(TileVertex)),
                  vertices.data(), GL_STATIC_DRAW);
    return mesh;
}

}  // namespace scenery
