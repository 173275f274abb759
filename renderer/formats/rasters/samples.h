#pragma once

#include <span>

#include "renderer/formats/rasters/raster.h"

namespace scenery {

/// One channel of a raster's row, as doubles.
void read_channel(const std::uint8_t* row, const RasterInfo& info, int channel, std::span<double> out);

/// Sets every sample in `bytes` to the nearest to `value` that the raster's type holds.
void fill_samples(std::span<std::uint8_t> bytes, const RasterInfo& info, double value);

}  // namespace scenery
