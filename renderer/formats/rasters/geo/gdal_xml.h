#pragma once

#include <string>
#include <string_view>

#include "renderer/formats/rasters/raster.h"

// What GDAL keeps in XML about a raster and its first band. Both throw `Error`, naming `file`.

namespace scenery {

/// Replaces the placement, system, nodata value, unit, scale and offset with those that `text` has.
void read_aux_xml(std::string_view text, const std::string& file, RasterInfo& info);

/// The unit, scale and offset in a TIFF's GDAL_METADATA tag.
void read_gdal_metadata(std::string_view text, const std::string& file, Georeference& georeference);

}  // namespace scenery
