#include <scenery/terrain.h>

#include <cstring>
#include <fstream>

#include "renderer/terrain/tile_file.h"

namespace scenery {
namespace {

/// The same header and tiles under right checksums, since no mutation would get past them otherwise.
std::string resealed(std::string bytes) {
    BakeHeader header;
    if (bytes.size() < sizeof header) return bytes;
    std::memcpy(static_cast<void*>(&header), bytes.data(), sizeof header);
    const std::size_t stride = std::size_t{header.record_bytes} + sizeof header.checksum;
    BakeFileWriter writer(terrain_format, header.identity, header.record_bytes, header.record_count,
                          [&](std::uint64_t offset, const void* from, std::size_t count) {
                              std::memcpy(&bytes[offset], from, count);
                          });
    for (std::size_t index = 0;
         index < std::min<std::size_t>(header.record_count, (bytes.size() - sizeof header) / stride);
         ++index) {
        const char* const record = &bytes[sizeof header + index * stride];
        writer.write(index, {record, record + header.record_bytes});
    }
    writer.finish(header.details);
    return bytes;
}

void query_terrain(const std::string& bytes) try {
    std::ofstream("fuzzed.terrain", std::ios::binary) << bytes;
    Terrain terrain = Terrain::open("fuzzed.terrain", 2);
    for (const double share : {0.0, 0.49, 0.999, 1.0}) {
        const double x = share * terrain.columns() * terrain.metres_per_pixel().x;
        const double y = share * terrain.rows() * terrain.metres_per_pixel().y;
        terrain.prefetch(x, y, 100, 1);
        std::ignore = std::tuple(terrain.height_near(x, y), terrain.height(x, y), terrain.height_smooth(x, y),
                                 terrain.normal(x, y), terrain.color(x, y));
    }
    std::ignore = terrain.heights(60, -2, 8, 8);
} catch (const Error&) {
    return;
}

}  // namespace
}  // namespace scenery

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    const std::string file(bytes, bytes + count);
    scenery::query_terrain(file);
    scenery::query_terrain(scenery::resealed(file));
    return 0;
}
