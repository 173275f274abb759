#pragma once

#include <filesystem>

#include "cache/bake_file.h"
#include "renderer/terrain/tile.h"

// The `.terrain` file, as docs/terrain.md describes it.

namespace scenery {

inline constexpr BakeFormat terrain_format{
    {'S', 'C', 'N', 'T', 'E', 'R', 'R', '\x1a'}, 1, "terrain file", "tile"};

[[nodiscard]] std::uint64_t terrain_file_bytes(const TerrainShape& shape);

class TileFileWriter {
public:
    TileFileWriter(const TerrainShape& shape, BakeIdentity identity, WriteAt write_at);

    /// In any order, from any thread.
    void write(GroundTileId id, const GroundTile& tile) const;
    void finish(HeightRange range);

    [[nodiscard]] const TerrainShape& shape() const { return shape_; }

private:
    TerrainShape shape_;
    BakeFileWriter file_;
};

/// Every failure throws `Error` with the cause. `name` is for messages.
class TileFile {
public:
    TileFile(const std::filesystem::path& file, const std::string& name);
    TileFile(std::unique_ptr<std::istream> stream, std::string name);

    /// Safe from several threads at once.
    [[nodiscard]] GroundTile read(GroundTileId id) const { return read_record(shape_.index_of(id)); }
    /// Reads every tile.
    void verify() const;

    [[nodiscard]] const TerrainShape& shape() const { return shape_; }
    [[nodiscard]] HeightRange range() const { return range_; }
    [[nodiscard]] BakeIdentity identity() const { return file_.header().identity; }
    [[nodiscard]] const std::string& name() const { return file_.name(); }

private:
    [[nodiscard]] GroundTile read_record(std::uint64_t index) const;

    BakeFileReader file_;
    TerrainShape shape_;
    HeightRange range_;
};

}  // namespace scenery
