#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "materials/color.h"
#include "renderer/scene/blend.h"
#include "renderer/scene/layer_summary.h"
#include "renderer/scene/shared.h"
#include "renderer/scene/tiles/chunk.h"
#include "renderer/scene/tiles/map_facts.h"
#include "renderer/scene/unknown_keys.h"

// The one model that inline layers, Tiled maps and LDtk projects all become.

namespace scenery {

class MapWorld;

/// How a layer inside a map is shown, with the groups round it folded in.
struct MapLayerAppearance {
    std::vector<std::string> names;  ///< Those of its groups, outermost first, and then its own.
    bool visible = true;
    double opacity = 1;
    Color tint = white;
    Blend blend = Blend::normal;
    glm::dvec2 offset{0};
    glm::dvec2 parallax{1};
    glm::dvec2 parallax_origin{0};  ///< With the camera here, parallax moves nothing.
    /// Parallax follows the camera only this far, so that a level's layers stay off its neighbours.
    std::optional<Rect> parallax_range;
};

/// A tile that is repeated without end along one axis or both.
struct RepeatedTile {
    std::uint32_t number = 0;
    glm::bvec2 along{false};
};

/// How an inline layer was written, so that a save changes no more than it must.
struct WrittenAs {
    struct Block {
        glm::ivec2 corner{0};
        std::vector<int> row_lengths;
        UnknownKeys unknown;
    };

    bool as_data = false;  ///< It had `data`, which is its one block, and not `chunks`.
    std::vector<Block> blocks;
    UnknownKeys unknown;
};

struct MapLayer {
    MapLayerAppearance appearance;
    std::vector<ChunkRef> chunks;  ///< Blocks by row and then column, or batches in drawing order.
    std::optional<RepeatedTile> repeated;
    std::vector<std::size_t> faults;  ///< Those of the map that leave gaps in it.
    std::vector<MapShape> shapes;     ///< Objects that are only outlined.
    Color shape_color{160, 160, 164, 255};
    std::vector<MapShape> solids;  ///< Bodies that belong to no tile.
    MetadataRef metadata;
    std::shared_ptr<const WrittenAs> written;  ///< Null unless it was read from a scene.
    Shared<LayerFacts> facts;

    // `survey` fills these in.
    std::optional<Rect> bounds;
    std::int64_t quads = 0;
    bool animated = false;
    bool overhangs = false;

    void survey();
    [[nodiscard]] const std::string& name() const { return appearance.names.back(); }
    [[nodiscard]] bool is_shown(std::span<const std::string> hidden_names) const;
    [[nodiscard]] bool is_grid() const { return !chunks.empty() && !chunks.front()->cells.empty(); }
    /// The block that holds `cell`, or null.
    [[nodiscard]] const TileChunk* chunk_at(glm::ivec2 cell) const;
    [[nodiscard]] TileCell cell_at(glm::ivec2 cell) const;
};

struct TileMap {
    TileGrid grid;
    std::shared_ptr<const TileTable> tiles;
    std::vector<std::shared_ptr<const MapLayer>> layers;  ///< Back to front.
    std::optional<Rect> frame;                            ///< The grid of a finite map.
    std::optional<Color> background;
    std::shared_ptr<MapWorld> world;  ///< If set, its maps take the place of `layers`.
    Shared<MapFacts> facts;
    /// An imported map as its text has it, once a cell has been set: see map_changes.h.
    std::shared_ptr<const TileMap> as_read;

    std::vector<std::filesystem::path> files;
    std::vector<LayerProblem> problems;
    std::vector<LayerProblem> faults;  ///< Problems that matter only to the layers that use what is broken.
    bool unreadable = false;           ///< One marker stands for all of it.

    std::uint64_t identity = 0;  ///< The same for every reading of one source.
    std::uint64_t reading = 0;   ///< New for each reading; painting keeps it.
};

using MapRef = std::shared_ptr<const TileMap>;

/// For `TileMap::reading`.
[[nodiscard]] std::uint64_t next_reading();

/// Of its frame and its visible layers, in its own pixels.
[[nodiscard]] std::optional<Rect> drawn_bounds(const TileMap& map);

/// The least block that holds all its tiles; empty if there are none.
[[nodiscard]] IntRect used_cells(const TileMap& map);

/// Its layers and groups, as `MapFacts::tree` has them for a Tiled map.
[[nodiscard]] std::vector<MapTreeRow> rows_of(const TileMap& map);

/// The tileset that has that tile; null if none has.
[[nodiscard]] const TilesetFacts* tileset_of(const TileMap& map, TileCell cell);

/// Gathers cells into blocks, over those that a layer already has.
class CellWriter {
public:
    /// `most_chunks` is how many the layer may come to have.
    CellWriter(const MapLayer& layer, std::size_t most_chunks);

    /// Throws `Error`, with no file or place, past a limit.
    void set(glm::ivec2 cell, TileCell value);
    /// As `set` for `values` from `first` rightwards, except that empty ones change nothing.
    void set_row(glm::ivec2 first, std::span<const TileCell> values);
    /// All the cells of the block that starts at `first`, of which none may have been set yet.
    void set_chunk(glm::ivec2 first, std::vector<TileCell> cells);

    [[nodiscard]] std::size_t chunks_written() const { return drafts_.size(); }
    /// All of the layer's blocks, those that were not written to shared with it.
    [[nodiscard]] std::vector<ChunkRef> finish(const TileGrid& grid, const TileTable& tiles);

private:
    void take_room();
    [[nodiscard]] TileCell* writable(glm::ivec2 cell);

    const MapLayer& layer_;
    std::size_t room_;
    std::map<std::pair<int, int>, std::vector<TileCell>> drafts_;  ///< By first row and column.
};

/// `map`, with the cells that `writer` has set in its layer `inner`.
[[nodiscard]] std::shared_ptr<const TileMap> with_cells(const std::shared_ptr<const TileMap>& map,
                                                        std::size_t inner, CellWriter& writer);

/// How many blocks a layer of `map` may have, beside those of all its layers but `except`.
[[nodiscard]] std::size_t room_for_chunks(const TileMap& map, const MapLayer* except = nullptr);

/// The index of `cell` in its block.
[[nodiscard]] inline int index_in_chunk(glm::ivec2 cell) {
    return (cell.y & (chunk_side - 1)) * chunk_side + (cell.x & (chunk_side - 1));
}

}  // namespace scenery
