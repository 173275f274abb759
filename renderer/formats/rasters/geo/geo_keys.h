#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "renderer/formats/rasters/geo/georeference.h"

namespace scenery {

/// The three tags that hold a GeoTIFF's coordinate system.
struct GeoKeyTags {
    std::span<const std::uint16_t> directory;
    std::span<const double> doubles;
    std::string_view text;
};

/// Damaged keys count as absent.
[[nodiscard]] ReferenceSystem read_geo_keys(const GeoKeyTags& tags);

}  // namespace scenery
