#pragma once

#include <tiffio.h>

#include "renderer/formats/rasters/raster.h"

namespace scenery {

/// Fills in the metres per pixel and the nodata value, and warns of what is not applied. `info` has its size.
void read_geotiff_tags(TIFF* tiff, RasterInfo& info);

}  // namespace scenery
