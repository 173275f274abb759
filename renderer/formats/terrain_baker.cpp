#include "renderer/formats/terrain_baker.h"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <fstream>
#include <future>

#include "cache/hash.h"
#include "renderer/formats/files.h"
#include "renderer/formats/rasters/height_rows.h"
#include "renderer/formats/rasters/photo_rows.h"
#include "renderer/formats/safe_file.h"

namespace scenery {
namespace {

/// Part of the key. Raise it when the same inputs would bake to other bytes, so that caches are renewed.
constexpr std::uint64_t baker_revision = 1;

TerrainShape shape_from(const Raster& heights, const TerrainInputs& inputs) {
    const glm::dvec2 own = heights.info().metres_per_pixel.value_or(glm::dvec2(1));
    const TerrainShape shape{heights.info().size,
                             inputs.metres_per_pixel ? glm::dvec2(*inputs.metres_per_pixel) : own,
                             !inputs.photo.empty()};
    if (shape.within_limits()) return shape;
    heights.fail(fmt::format(
        "pixels of {:.6g} x {:.6g} m are past the limits of {} to {} m, and {} times as long "
        "as wide; set the metres per pixel",
        shape.spacing.x, shape.spacing.y, min_metres_per_pixel, max_metres_per_pixel, max_pixel_aspect));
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
        warnings_.push_back({Severity::warning, file, "", std::move(message)});
    };
    const std::unique_ptr<Raster> heights = open_raster(inputs_.heights);
    shape_ = shape_from(*heights, inputs_);
    for (const std::string& warning : heights->info().warnings) warn(heights->info().name, warning);
    if (!shape_.has_photo) return;

    std::unique_ptr<Raster> photo = open_raster(inputs_.photo);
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
    BakeIdentity identity{.key = baker_revision};
    for (const double setting : {shape_.spacing.x, shape_.spacing.y, inputs_.height_scale})
        identity.key = hash_combine(identity.key, std::bit_cast<std::uint64_t>(setting));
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
    bake_tiles(open_rows(), writer, progress);

    // While the disk catches up, make sure that what was baked is what was hashed.
    auto synced = std::async(std::launch::async, [&] { out.sync(); });
    if (identify([&](int, int rows) { progress(rows, rows); }) != identity) fail_as_changed(inputs_.heights);
    synced.get();
    out.commit();
}

void TerrainBaker::read_inputs() const {
    const BakeRows rows = open_rows();
    std::vector<double> heights(shape_.samples.x);
    std::vector<Rgb> colors(shape_.samples.x);
    for (int y = 0; y < shape_.samples.y; ++y) {
        rows.heights(heights);
        if (shape_.has_photo) rows.photo(colors);
    }
}

BakeRows TerrainBaker::open_rows() const {
    std::unique_ptr<Raster> raster = open_raster(inputs_.heights);
    if (shape_from(*raster, inputs_) != shape_) fail_as_changed(inputs_.heights);
    const auto heights = std::make_shared<HeightRows>(std::move(raster), inputs_.height_scale);
    const auto photo =
        shape_.has_photo ? std::make_shared<PhotoRows>(open_raster(inputs_.photo), shape_.samples) : nullptr;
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
