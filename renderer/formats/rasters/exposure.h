#pragma once

#include <cstdint>
#include <functional>

#include "renderer/formats/rasters/raster.h"

namespace scenery {

inline constexpr std::uint16_t full_white = 65'535;

/// The value to show as white in a photograph of 16 bits. That is the highest of its type, unless nearly
/// all of it lies below 16,384, as a satellite's counts do. Reads the raster, calling `at_each_row`.
[[nodiscard]] std::uint16_t find_white_level(Raster& photo, const std::function<void()>& at_each_row);

}  // namespace scenery
