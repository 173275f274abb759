#include "renderer/terrain/tile_file.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <bit>
#include <cerrno>
#include <cmath>
#include <cstring>

#include "cache/parallel.h"
#include "renderer/system/disk.h"

namespace scenery {
namespace {

/// The terrain's part of the header, byte for byte.
struct StoredShape {
    std::int32_t columns;
    std::int32_t rows;
    std::uint32_t has_photo;
    std::uint32_t reserved;
    double spacing_x;
    double spacing_y;
    double lowest;
    double highest;
};

std::uint32_t tile_record_bytes(bool has_photo) {
    const std::size_t photo = has_photo ? tile_samples * sizeof(Rgb) : 0;
    return static_cast<std::uint32_t>(2 * sizeof(double) + sizeof GroundTile::heights +
                                      sizeof GroundTile::normals + photo);
}

/// Calls `visit(address, bytes)` for the parts of a tile in the file's order.
template <typename AnyTile, typename Visit>
void visit_stored_parts(AnyTile& tile, const Visit& visit) {
    visit(&tile.lowest, sizeof tile.lowest);
    visit(&tile.step, sizeof tile.step);
    visit(tile.heights.data(), sizeof tile.heights);
    visit(tile.normals.data(), sizeof tile.normals);
    if (!tile.photo.empty()) visit(tile.photo.data(), tile.photo.size() * sizeof(Rgb));
}

bool is_possible_height(double metres) {
    return std::abs(metres) <= max_height;
}

std::unique_ptr<std::istream> open_tile_stream(const std::filesystem::path& file, const std::string& name) {
    std::error_code ignored;
    if (std::filesystem::exists(file, ignored) && !std::filesystem::is_regular_file(file, ignored))
        throw Error(name, "", "cannot read the file: it is a folder, a pipe or a device");
    std::unique_ptr<std::istream> stream = open_stream_to_read(file);
    if (!stream) throw Error(name, "", "cannot read the file: " + std::generic_category().message(errno));
    return stream;
}

}  // namespace

std::uint64_t terrain_file_bytes(const TerrainShape& shape) {
    return bake_file_bytes(tile_record_bytes(shape.has_photo), shape.stored_tiles());
}

TileFileWriter::TileFileWriter(const TerrainShape& shape, BakeIdentity identity, WriteAt write_at)
    : shape_(shape),
      file_(terrain_format, identity, tile_record_bytes(shape.has_photo), shape.stored_tiles(),
            std::move(write_at)) {}

void TileFileWriter::write(GroundTileId id, const GroundTile& tile) const {
    std::vector<std::uint8_t> record;
    record.reserve(tile_record_bytes(shape_.has_photo) + sizeof(std::uint32_t));
    visit_stored_parts(tile, [&](const void* part, std::size_t count) {
        const auto* bytes = static_cast<const std::uint8_t*>(part);
        record.insert(record.end(), bytes, bytes + count);
    });
    file_.write(shape_.index_of(id), std::move(record));
}

void TileFileWriter::finish(HeightRange range) {
    file_.finish(std::bit_cast<BakeDetails>(StoredShape{shape_.samples.x, shape_.samples.y, shape_.has_photo,
                                                        0, shape_.spacing.x, shape_.spacing.y, range.lowest,
                                                        range.highest}));
}

TileFile::TileFile(const std::filesystem::path& file, const std::string& name)
    : TileFile(open_tile_stream(file, name), name) {}

TileFile::TileFile(std::unique_ptr<std::istream> stream, std::string name)
    : file_(terrain_format, std::move(stream), std::move(name)) {
    const BakeHeader& header = file_.header();
    const auto stored = std::bit_cast<StoredShape>(header.details);
    shape_ = {{stored.columns, stored.rows}, {stored.spacing_x, stored.spacing_y}, stored.has_photo != 0};
    range_ = {stored.lowest, stored.highest};
    if (!shape_.within_limits() || !is_possible_height(range_.lowest) ||
        !is_possible_height(range_.highest) || range_.lowest > range_.highest ||
        header.record_count != shape_.stored_tiles() ||
        header.record_bytes != tile_record_bytes(shape_.has_photo)) {
        file_.fail("damaged: its header is impossible");
    }
}

void TileFile::verify() const {
    for_each_in_parallel(shape_.stored_tiles(), [&](std::size_t index) { (void)read_record(index); });
}

GroundTile TileFile::read_record(std::uint64_t index) const {
    const std::vector<std::uint8_t> record = file_.read(index);
    GroundTile tile;
    tile.photo.resize(shape_.has_photo ? tile_samples : 0);
    const std::uint8_t* next = record.data();
    visit_stored_parts(tile, [&](void* part, std::size_t count) {
        std::memcpy(part, next, count);
        next += count;
    });
    // Twice the limit leaves room for the rounding of the top step.
    if (!is_possible_height(tile.lowest / 2) || !(tile.step >= 0) ||
        !is_possible_height((tile.lowest + tile.step * UINT16_MAX) / 2)) {
        file_.fail(fmt::format("damaged: tile {} has impossible heights", index));
    }
    return tile;
}

}  // namespace scenery
