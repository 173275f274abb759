#pragma once

#include <map>

#include "renderer/formats/tiled/node.h"
#include "renderer/formats/tiles/map_builder.h"

namespace scenery {

/// Where a tileset's tiles went among a map's.
struct TilesetRange {
    std::string name;
    std::uint32_t before = 0;  ///< Its tile 0 has the number after this.
    std::uint32_t count = 0;
    glm::ivec2 tile_size{16};
    int columns = 0;
    std::optional<glm::dvec2> alignment;  ///< Of its tile objects, as a fraction of their size.
    bool broken = false;                  ///< A problem has been noted that explains any missing tile.
};

/// The files being read, outermost first, so that one that leads back to itself is noticed.
class ReferenceChain {
public:
    /// Throws `Error` if `file` is in `chain` already, or that is too long.
    ReferenceChain(std::vector<std::filesystem::path>& chain, const std::filesystem::path& file);
    ~ReferenceChain() { chain_.pop_back(); }
    ReferenceChain(const ReferenceChain&) = delete;
    ReferenceChain& operator=(const ReferenceChain&) = delete;

private:
    std::vector<std::filesystem::path>& chain_;
};

/// Reads tilesets into a map, each file once.
class TilesetReader {
public:
    explicit TilesetReader(MapBuilder& builder) : builder_(builder) {}

    /// An embedded tileset, or a reference to a file.
    [[nodiscard]] TilesetRange read(const TiledNode& node);
    /// What is wrong with the file is noted as a problem, and its tiles become markers.
    [[nodiscard]] TilesetRange read(const std::filesystem::path& file);

    /// The image of a tileset, a tile or an image layer: nothing if it has none, and null if that is broken.
    [[nodiscard]] std::optional<TileImageRef> read_image_of(const TiledNode& owner);

    [[nodiscard]] std::vector<std::filesystem::path>& chain() { return chain_; }

private:
    [[nodiscard]] TilesetRange read_embedded(const TiledNode& node);
    void read_tile(const TiledNode& node, std::int64_t id, const Tile& model, TilesetRange& range);
    void read_details(const std::optional<TileGrid>& grid, const TiledNode& node, const TilesetRange& range,
                      Tile& tile);

    MapBuilder& builder_;
    std::map<std::filesystem::path, TilesetRange> files_;
    std::vector<std::filesystem::path> chain_;
};

}  // namespace scenery
