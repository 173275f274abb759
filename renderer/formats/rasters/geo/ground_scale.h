#pragma once

#include <optional>
#include <string>

#include "renderer/formats/rasters/raster.h"

// From what a raster says to metres on the ground. A `doubt` is a warning that says what was assumed, and is
// empty if nothing was.

namespace scenery {

struct PixelSize {
    glm::dvec2 metres{1};  ///< Across and down, at the middle of the raster.
    std::string doubt;
};

struct HeightUnit {
    double metres_per_value = 1;
    double metres_at_zero = 0;
    std::string doubt;
};

/// Each takes what the user has `given`, if anything, over whatever the raster says.
[[nodiscard]] PixelSize pixel_size_of(const RasterInfo& info, std::optional<double> given);
[[nodiscard]] HeightUnit height_unit_of(const RasterInfo& info, std::optional<double> given);

/// Whether its columns run east and its rows south, or it does not say.
[[nodiscard]] bool is_north_up(const RasterInfo& info);

}  // namespace scenery
