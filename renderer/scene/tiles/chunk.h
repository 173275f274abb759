#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "renderer/geometry/transform.h"
#include "renderer/scene/tiles/grid.h"
#include "renderer/scene/tiles/tile_table.h"

namespace scenery {

inline constexpr int chunk_shift = 5;
inline constexpr int chunk_side = 1 << chunk_shift;
inline constexpr int chunk_cells = chunk_side * chunk_side;

/// A tile as it is drawn.
struct TileQuad {
    Transform place;           ///< From the unit square of its picture to the layer's pixels.
    std::uint32_t number = 0;  ///< As `TileTable::drawn_number` gives it.
    std::uint8_t alpha = 255;
};

/// Where a tile drawn `size` large with its bottom left corner on `foot` goes, with its offset and flips.
[[nodiscard]] Transform place_tile(const Tile& tile, TileCell flips, glm::dvec2 foot, glm::dvec2 size,
                                   bool hexagonal);
[[nodiscard]] TileQuad quad_of_cell(const TileGrid& grid, const TileTable& tiles, glm::ivec2 cell,
                                    TileCell value);

/// A square block of cells, or a batch of freely placed tiles. It never changes once it is made.
struct TileChunk {
    glm::ivec2 first_cell{0};      ///< A batch has its index in `x`.
    std::vector<TileCell> cells;   ///< Row by row; empty in a batch.
    std::vector<TileQuad> placed;  ///< In drawing order.
    /// The metadata of tile objects, each with its index in `placed`.
    std::vector<std::pair<std::size_t, MetadataRef>> placed_metadata;

    std::uint64_t hash = 0;  ///< Of all that its mesh depends on.
    Rect bounds;             ///< Of what is drawn; empty if nothing is.
    int quads = 0;
    int unknown_cells = 0;      ///< Drawn as markers.
    bool lacks_frames = false;  ///< An animation shows a marker.
    bool animated = false;
    bool opaque = true;                  ///< No quad needs blending.
    bool overhangs = false;              ///< Some tile is not just its own rectangular cell.
    std::vector<std::uint32_t> atlases;  ///< Those that it draws from.

    [[nodiscard]] glm::ivec2 cell(int index) const {
        return first_cell + glm::ivec2(index % chunk_side, index / chunk_side);
    }
};

using ChunkRef = std::shared_ptr<const TileChunk>;

/// Works out the members from `hash` on.
[[nodiscard]] ChunkRef seal_chunk(TileChunk chunk, const TileGrid& grid, const TileTable& tiles);

/// The indices of a block's cells, in drawing order. It is the same for every block of a grid.
[[nodiscard]] std::vector<int> cell_draw_order(const TileGrid& grid);

}  // namespace scenery
