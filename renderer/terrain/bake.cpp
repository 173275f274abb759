#include "renderer/terrain/bake.h"

#include <cmath>
#include <exception>
#include <utility>

#include "cache/parallel.h"

namespace scenery {
namespace {

using TileRow = std::vector<GroundTile>;

/// The source rows of one row of tiles. Heights have a hole at each end, and are holes past the edges.
class Band {
public:
    explicit Band(const TerrainShape& shape)
        : shape_(shape),
          width_(std::ptrdiff_t{shape.tiles_at(0).x} * tile_side),
          heights_((width_ + 2) * tile_side, no_height),
          photo_(shape.has_photo ? width_ * tile_side : 0) {}

    void read_heights(const BakeRows& rows, int band) {
        for (int y = 0; y < tile_side; ++y) {
            const std::span<double> row(heights(y), shape_.samples.x);
            has_row(band, y) ? rows.heights(row) : (void)std::ranges::fill(row, no_height);
        }
        tiles.assign(shape_.tiles_at(0).x, {});
        for (std::size_t x = 0; x < tiles.size(); ++x)
            quantise_heights(heights(0) + x * tile_side, width_ + 2, tiles[x]);
    }

    void read_photo(const BakeRows& rows, int band) {
        for (int y = 0; y < tile_side && shape_.has_photo; ++y) {
            const std::span<Rgb> row(&photo_[y * width_], shape_.samples.x);
            has_row(band, y) ? rows.photo(row) : (void)std::ranges::fill(row, Rgb{});
        }
    }

    /// Adds the normals and the photograph to tile `x`.
    void complete_tile(std::size_t x, const Band& above, const Band& below) {
        TileSurroundings around;
        for (int y = -1; y <= tile_side; ++y) {
            const Band& band = y < 0 ? above : y < tile_side ? *this : below;
            const double* row = band.heights((y + tile_side) % tile_side);
            std::copy_n(row + x * tile_side - 1, tile_side + 2, around[y + 1].begin());
        }
        compute_normals(around, shape_.spacing, tiles[x]);
        if (!shape_.has_photo) return;
        tiles[x].photo.resize(tile_samples);
        for (std::ptrdiff_t y = 0; y < tile_side; ++y)
            std::copy_n(&photo_[y * width_ + x * tile_side], tile_side, &tiles[x].photo[y * tile_side]);
    }

    TileRow tiles;

private:
    [[nodiscard]] bool has_row(int band, int y) const { return band * tile_side + y < shape_.samples.y; }
    [[nodiscard]] double* heights(int y) { return &heights_[y * (width_ + 2) + 1]; }
    [[nodiscard]] const double* heights(int y) const { return &heights_[y * (width_ + 2) + 1]; }

    TerrainShape shape_;
    std::ptrdiff_t width_;
    std::vector<double> heights_;
    std::vector<Rgb> photo_;
};

/// Makes and writes the coarser levels as the rows of the finest arrive.
class Pyramid {
public:
    explicit Pyramid(const TileFileWriter& out) : out_(out), waiting_(out.shape().coarse_level()) {}

    void add(int level, int y, TileRow row) {
        if (level == out_.shape().coarse_level()) return;
        const bool is_upper = y % 2 == 0;
        if (is_upper) waiting_[level] = std::exchange(row, {});
        if (is_upper && y + 1 < out_.shape().tiles_at(level).y) return;

        const TileRow upper = std::exchange(waiting_[level], {});
        const auto at = [](const TileRow& tiles, std::size_t x) {
            return x < tiles.size() ? &tiles[x] : nullptr;
        };
        TileRow merged(out_.shape().tiles_at(level + 1).x);
        for_each_in_parallel(merged.size(), [&](std::size_t x) {
            merged[x] =
                merge_tiles({at(upper, 2 * x), at(upper, 2 * x + 1), at(row, 2 * x), at(row, 2 * x + 1)});
            out_.write({level + 1, {x, y / 2}}, merged[x]);
        });
        add(level + 1, y / 2, std::move(merged));
    }

private:
    const TileFileWriter& out_;
    std::vector<TileRow> waiting_;  ///< For each level, an upper row whose lower one is still to come.
};

void widen_range(HeightRange& range, const GroundTile& tile) {
    if (std::ranges::all_of(tile.normals, [](NormalCode code) { return code == hole_code; })) return;
    range.lowest = std::min(range.lowest, tile.lowest);
    range.highest = std::max(range.highest, std::min(tile.lowest + tile.step * UINT16_MAX, max_height));
}

}  // namespace

void bake_tiles(const BakeRows& rows, TileFileWriter& out, const BakeProgress& progress) {
    const TerrainShape& shape = out.shape();
    // One band is completed from its two neighbours while a fourth is read.
    std::vector<Band> bands(4, Band(shape));
    const auto band = [&](int y) -> Band& { return bands[(y + 4) % 4]; };
    Pyramid pyramid(out);
    HeightRange range{max_height, -max_height};

    for (int y = -2; y < shape.tiles_at(0).y; ++y) {
        TileRow& tiles = band(y).tiles;  // None before the first band.
        // Held back, so that the same file is blamed in every run if both are bad.
        std::exception_ptr photo_failure;
        const auto read_photo = [&] {
            try {
                band(y + 2).read_photo(rows, y + 2);
            } catch (...) {
                photo_failure = std::current_exception();
            }
        };
        // The two reads cannot be divided, so they go first, and the tiles fill the cores that are left.
        constexpr std::size_t reads = 2;
        for_each_in_parallel(reads + tiles.size(), [&](std::size_t item) {
            if (item == 0) return read_photo();
            if (item == 1) return band(y + 2).read_heights(rows, y + 2);
            const std::size_t x = item - reads;
            band(y).complete_tile(x, band(y - 1), band(y + 1));
            out.write({0, {x, y}}, tiles[x]);
        });
        if (photo_failure) std::rethrow_exception(photo_failure);
        if (y >= 0) {
            for (const GroundTile& tile : tiles) widen_range(range, tile);
            pyramid.add(0, y, std::exchange(tiles, {}));
        }
        progress(std::clamp((y + 1) * tile_side, 0, shape.samples.y), shape.samples.y);
    }
    out.finish(range.lowest <= range.highest ? range : HeightRange{});
}

}  // namespace scenery
