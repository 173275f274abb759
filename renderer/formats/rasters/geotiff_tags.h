#pragma once

#include <tiffio.h>

#include "renderer/formats/rasters/raster.h"

namespace scenery {

/// Fills in the georeference and the nodata value.
void read_geotiff_tags(TIFF* tiff, RasterInfo& info);

}  // namespace scenery
