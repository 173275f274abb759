#pragma once

#include "renderer/formats/rasters/geo/georeference.h"

// The part of the EPSG dataset that bears on scale. PROJ has it all, but then every game would need PROJ and
// its database to get the same ground as the editor.

namespace scenery {

inline constexpr int epsg_metre = 9001;
inline constexpr int epsg_degree = 9102;

[[nodiscard]] MapUnit epsg_length_unit(int code);
[[nodiscard]] MapUnit epsg_angle_unit(int code);

/// Of a projected, geographic or compound system. An unknown code gives a unit of unknown size.
[[nodiscard]] MapSystem epsg_map_system(int code);
/// Of a vertical, three-dimensional or compound system. Any other code gives a unit of unknown size.
[[nodiscard]] MapUnit epsg_height_unit(int code);

}  // namespace scenery
