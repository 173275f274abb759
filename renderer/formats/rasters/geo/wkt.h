#pragma once

#include <string>
#include <string_view>

#include "renderer/formats/rasters/geo/georeference.h"

namespace scenery {

inline constexpr std::size_t max_wkt_bytes = std::size_t{64} << 10;
inline constexpr int max_wkt_depth = 32;

/// Whether `text` has the brackets of well-known text.
[[nodiscard]] bool looks_like_wkt(std::string_view text);

/// A coordinate system in well-known text: version 1, version 2 or ESRI's. Throws `Error`, naming `file`.
[[nodiscard]] ReferenceSystem parse_wkt(std::string_view text, const std::string& file);

}  // namespace scenery
