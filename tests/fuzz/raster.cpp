#include <fstream>

#include "renderer/formats/rasters/raster.h"
#include "renderer/formats/terrain_baker.h"

namespace scenery {
namespace {

void save_raster_input(const std::filesystem::path& file, std::string_view bytes) {
    std::ofstream(file, std::ios::binary) << bytes;
}

/// A few bytes can promise billions of samples, which are slow to read and no fault.
bool is_quick_to_read(const Raster& raster) {
    return raster.info().row_bytes() * raster.info().size.y <= std::size_t{1} << 20;
}

void read_as_heights(const std::filesystem::path& file) try {
    const TerrainBaker baker({.heights = file});
    if (is_quick_to_read(*open_heights(file))) baker.read_inputs();
} catch (const Error&) {
    return;
}

/// Other images are decoded whole, by `read_image`.
void read_as_photo(const std::filesystem::path& file, const std::filesystem::path& heights) try {
    const RasterFormat format = sniff_raster_format(file);
    if ((format == RasterFormat::png || format == RasterFormat::tiff) && is_quick_to_read(*open_photo(file)))
        TerrainBaker({.heights = heights, .photo = file}).read_inputs();
} catch (const Error&) {
    return;
}

/// The bytes as each kind of raster, and as each kind of file beside one.
void exercise_rasters(std::string_view bytes) {
    // A folder of their own, which is listed for every raster, and holds no sidecar but ours.
    const std::filesystem::path folder = "rasters";
    std::filesystem::create_directory(folder);
    // The first is read as a TIFF or PNG if it starts as one.
    for (const char* name : {"fuzzed.asc", "N46E007.hgt", "fuzzed.r16"}) {
        save_raster_input(folder / name, bytes);
        read_as_heights(folder / name);
    }

    const std::filesystem::path grid = folder / "grid.asc";
    const std::filesystem::path square = folder / "square.r16";
    save_raster_input(grid, "ncols 2 nrows 2 xllcorner 7 yllcorner 46 cellsize 0.5 1 2 -9999 100");
    save_raster_input(square, "12345678");
    save_raster_input(folder / "grid.prj", bytes);
    save_raster_input(folder / "grid.asc.aux.xml", bytes);
    save_raster_input(folder / "square.wld", bytes);
    read_as_heights(grid);
    read_as_heights(square);
    read_as_photo(folder / "fuzzed.asc", square);
}

}  // namespace
}  // namespace scenery

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    scenery::exercise_rasters({reinterpret_cast<const char*>(bytes), count});
    return 0;
}
