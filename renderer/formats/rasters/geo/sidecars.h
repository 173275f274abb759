#pragma once

#include <filesystem>
#include <vector>

#include "renderer/formats/rasters/raster.h"

// The files beside a raster that describe it: a world file, a `.prj` and GDAL's `.aux.xml`.

namespace scenery {

inline constexpr std::uintmax_t max_sidecar_bytes = std::uintmax_t{16} << 20;

/// Those that are there, in any letter case, and the usual names of those that are not, to watch for.
[[nodiscard]] std::vector<std::filesystem::path> sidecars_of(const std::filesystem::path& raster);

/// As in GDAL, the `.aux.xml` overrules the raster, and the others only give what it lacks. One that cannot
/// be read becomes a warning.
void read_sidecars(const std::filesystem::path& raster, RasterInfo& info);

}  // namespace scenery
