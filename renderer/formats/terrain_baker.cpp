#include "renderer/formats/terrain_baker.h"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <fstream>

#include "cache/hash.h"
#include "cache/worker_pool.h"
#include "renderer/formats/files.h"
#include "renderer/formats/rasters/height_rows.h"
#include "renderer/formats/rasters/photo_rows.h"
#include "renderer/formats/safe_file.h"

namespace scenery {
namespace {

/// Part of the key. Raise it when the same inputs would bake to other bytes, so that caches are renewed.
constexpr std::uint64_t baker_revision = 2;

TerrainShape shape_from(const Raster& heights, const TerrainInputs& inputs) {
    const TerrainShape shape{heights.info().size,
                             pixel_size_of(heights.info(), inputs.metres_per_pixel).metres,
                             !inputs.photo.empty()};
    if (shape.within_limits()) return shape;
    heights.fail(fmt::format(
        "pixels of {:.6g} x {:.6g} m are past the limits of {} to {} m, and {} times as long "
        "as wide; set the metres per pixel, with \"metres_per_pixel\" or --metres-per-pixel",
        shape.spacing.x, shape.spacing.y, min_metres_per_pixel, max_metres_per_pixel, max_pixel_aspect));
}

/// All that turns the raster's bytes into ground, whether its name, its sidecars or the user gave it.
std::uint64_t key_from(const RasterInfo& heights, const TerrainInputs& inputs) {
    const glm::dvec2 spacing = pixel_size_of(heights, inputs.metres_per_pixel).metres;
    const HeightUnit unit = height_unit_of(heights, inputs.height_scale);
    std::uint64_t key = baker_revision;
    for (const double setting :
         {spacing.x, spacing.y, unit.metres_per_value, unit.metres_at_zero, heights.nodata.value_or(0)})
        key = hash_combine(key, std::bit_cast<std::uint64_t>(setting));
    for (const bool fact : {heights.nodata.has_value(), heights.georeference.placement.has_value()})
        key = hash_combine(key, fact ? 1 : 0);
    return hash_combine(key, static_cast<std::uint64_t>(heights.kind));
}

std::uint64_t hash_input_file(const std::filesystem::path& file, const std::function<void()>& at_each_block) {
    std::ifstream stream(file, std::ios::binary);
    std::vector<char> block(std::size_t{256} << 10);
    std::uint64_t hash = 0;
    while (stream.read(block.data(), std::ssize(block)).gcount() > 0) {
        hash = hash_block(hash, std::span(block).first(stream.gcount()));
        at_each_block();
    }
    if (!stream.eof()) throw Error(display_name(file), "", "cannot read the file");
    return hash;
}

[[noreturn]] void fail_as_changed(const std::filesystem::path& file) {
    throw Error(display_name(file), "", "the terrain's files changed while they were being read");
}

}  // namespace

TerrainBaker::TerrainBaker(TerrainInputs inputs) : inputs_(std::move(inputs)) {
    const auto warn = [&](const std::string& file, std::string message) {
        if (!message.empty()) warnings_.push_back({Severity::warning, file, "", std::move(message)});
    };
    const std::unique_ptr<Raster> heights = open_heights(inputs_.heights);
    const RasterInfo& info = heights->info();
    shape_ = shape_from(*heights, inputs_);
    height_unit_ = height_unit_of(info, inputs_.height_scale);
    key_ = key_from(info, inputs_);
    for (const std::string& warning : info.warnings) warn(info.name, warning);
    warn(info.name, pixel_size_of(info, inputs_.metres_per_pixel).doubt);
    warn(info.name, height_unit_.doubt);
    if (!is_north_up(info))
        warn(info.name,
             "the raster is rotated or flipped, and is drawn as stored; gdalwarp turns it north up");
    if (!shape_.has_photo) return;

    std::unique_ptr<Raster> photo = open_photo(inputs_.photo);
    has_deep_photo_ = photo->info().sample_bytes == 2;
    const glm::dvec2 size = photo->info().size;
    const auto has_shape_of = [&](glm::dvec2 extent) {
        return std::abs(size.x * extent.y / (size.y * extent.x) - 1) < 0.05 + 1 / std::min(size.x, size.y);
    };
    if (!has_shape_of(shape_.samples) && !has_shape_of(shape_.metres())) {
        warn(photo->info().name,
             fmt::format("the photograph is {} x {}, and is stretched over heights of {} x {}", size.x,
                         size.y, shape_.samples.x, shape_.samples.y));
    }
    const PhotoRows checked(std::move(photo), shape_.samples);
}

BakeIdentity TerrainBaker::identify(const BakeProgress& progress) const {
    BakeIdentity identity{.key = key_};
    for (const std::filesystem::path* file : {&inputs_.heights, &inputs_.photo}) {
        if (file->empty()) continue;
        const std::uint64_t hash = hash_input_file(*file, [&] { progress(0, shape_.samples.y); });
        identity.input_hash = hash_combine(identity.input_hash, hash);
    }
    return identity;
}

void TerrainBaker::bake(const std::filesystem::path& file, BakeIdentity identity,
                        const BakeProgress& progress) const {
    check_room(file);
    SafeFile out(file);
    TileFileWriter writer(shape_, identity, [&](std::uint64_t offset, const void* bytes, std::size_t count) {
        out.write_at(offset, bytes, count);
    });
    bake_tiles(open_rows(progress), writer, progress);

    // While the disk catches up, make sure that what was baked is what was hashed.
    Job<void> synced(Lane::file, [&] { out.sync(); });
    if (identify([&](int, int rows) { progress(rows, rows); }) != identity) fail_as_changed(inputs_.heights);
    synced.get();
    out.commit();
}

void TerrainBaker::read_inputs() const {
    const BakeRows rows = open_rows([](int, int) {});
    std::vector<double> heights(shape_.samples.x);
    std::vector<Rgb> colors(shape_.samples.x);
    for (int y = 0; y < shape_.samples.y; ++y) {
        rows.heights(heights);
        if (shape_.has_photo) rows.photo(colors);
    }
}

std::unique_ptr<Raster> TerrainBaker::reopen_heights() const {
    std::unique_ptr<Raster> raster = open_heights(inputs_.heights);
    if (raster->info().size != shape_.samples || key_from(raster->info(), inputs_) != key_)
        fail_as_changed(inputs_.heights);
    return raster;
}

BakeRows TerrainBaker::open_rows(const BakeProgress& progress) const {
    const auto heights =
        std::make_shared<HeightRows>([this] { return reopen_heights(); }, height_unit_, progress);
    std::shared_ptr<PhotoRows> photo;
    if (shape_.has_photo) {
        const auto at_each_row = [&] { progress(0, shape_.samples.y); };
        const std::uint16_t white =
            has_deep_photo_ ? find_white_level(*open_photo(inputs_.photo), at_each_row) : full_white;
        photo = std::make_shared<PhotoRows>(open_photo(inputs_.photo), shape_.samples, white);
    }
    return {[heights](std::span<double> row) { heights->read(row); },
            [photo](std::span<Rgb> row) { photo->read(row); }};
}

void TerrainBaker::check_room(const std::filesystem::path& file) const {
    std::error_code unknown;
    const auto space =
        std::filesystem::space(std::filesystem::absolute(file, unknown).parent_path(), unknown);
    const std::uint64_t needed = terrain_file_bytes(shape_);
    if (unknown || space.capacity == 0 || needed <= space.available) return;
    throw Error(display_name(file), "",
                fmt::format("cannot write the file: it needs {} MiB, and the disk has {} MiB free",
                            (needed >> 20) + 1, space.available >> 20));
}

}  // namespace scenery
